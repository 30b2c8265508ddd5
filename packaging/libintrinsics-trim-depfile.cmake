# cmake -DDEPFILE=<file> -P libintrinsics-trim-depfile.cmake
#
# Keeps only the first rule of the generator's depfile. The empty rules after it are for plain make:
# CMake writes its own, and before 3.23 it misreads a depfile that has them.
file(READ "${DEPFILE}" rules)
string(FIND "${rules}" "\n\n" end)
string(SUBSTRING "${rules}" 0 ${end} rules)
file(WRITE "${DEPFILE}" "${rules}\n")
