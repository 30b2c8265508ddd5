"""A number that is no intrinsic's gets each table's safe answer. Rust's `Op` cannot hold one."""

import sys
from pathlib import Path

import pytest
from in_process import gen

pytestmark = pytest.mark.slow

NUMBERS = "0, 2, 4, 2147483647, 3"
# acts, cost, moves, order, touches and undeclared; 99 stands for no answer.
SAFE = "1 -70000 0 1 3 99"
PLAIN = "0 99 99 99 1 7"
BY_OPCODE_AND_BY_CALL = [SAFE] * 8 + [PLAIN] * 2
TABLES = ["acts", "cost", "moves", "order", "touches", "undeclared"]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("careful")
    definitions = Path(__file__).parent / "databases/careful.yaml"
    assert gen("generate", definitions, "--target", "cpp,python,go", "-o", folder).status == 0
    return folder


def lines(result):
    return [line.strip() for line in result.stdout.splitlines()]


def for_each_table(form):
    return " ".join(form.replace("table_", name).replace("Table_", name.title()) for name in TABLES)


def test_c(folder, require, run):
    (folder / "main.c").write_text(f"""
        #include <stdio.h>
        #include "careful_intrinsics.c"
        int main(void) {{
            const int numbers[] = {{{NUMBERS}}};
            for (int n = 0; n < 5; n++) {{
                careful_call call = {{.op = numbers[n]}};
                {for_each_table('printf(" %ld", (long)careful_op_table_(call.op, 99));')}
                puts("");
                {for_each_table('printf(" %ld", (long)careful_call_table_(&call));')}
                puts("");
            }}
            return !careful_call_acts(NULL) || careful_call_cost(NULL) != -70000 ||
                   careful_answer_acts(2) != CAREFUL_ANSWER_NONE;
        }}""")
    require("gcc")("main.c", "-o", "c", cwd=folder)
    unknown, plain = [SAFE, "1 -70000 0 1 3 0"], ["0 99 1 99 1 7", "0 0 0 2147483647 1 7"]
    assert lines(run(folder / "c")) == unknown * 4 + plain


def test_cpp(folder, require, run):
    (folder / "main.cpp").write_text(f"""
        #include <cstdio>
        #include "careful_intrinsics.hpp"
        template <class T> void put(std::optional<T> v) {{ printf(" %ld", v ? long(*v) : 99); }}
        int main() {{
            for (int number : {{{NUMBERS}}}) {{
                careful::Call call{{careful::Op(number)}};
                {for_each_table("put(careful::table::Table_(call.op).fixed);")} puts("");
                {for_each_table("put(careful::table::Table_(call));")} puts("");
            }}
        }}""")
    require("gcc")("-c", "careful_intrinsics.c", cwd=folder)
    require("g++")("-std=c++17", "main.cpp", "careful_intrinsics.o", "-o", "cpp", cwd=folder)
    assert lines(run(folder / "cpp")) == BY_OPCODE_AND_BY_CALL


def test_python(folder, run):
    program = f"""if True:
        from careful_intrinsics import Call, OpTables
        for number in ({NUMBERS}):
            for tables in OpTables(number), Call(number).tables:
                print(*(int(dict(tables).get(name, 99)) for name in {TABLES}))"""
    assert lines(run(sys.executable, "-c", program, cwd=folder)) == BY_OPCODE_AND_BY_CALL


def test_go(folder, require, go_environment):
    package = (folder / "careful_intrinsics.go").read_text()
    (folder / "package.go").write_text(package.replace("\npackage careful", "\npackage main"))
    (folder / "main.go").write_text(f"""
        package main
        import "fmt"
        func put[T any, Found Answer | bool](value T, found Found) {{
            if any(found) == AnswerNone || any(found) == false {{
                fmt.Print(" 99")
            }} else if truth, ok := any(value).(bool); ok {{
                fmt.Print(" ", oneIf(truth))
            }} else {{
                fmt.Printf(" %d", any(value))
            }}
        }}
        func main() {{
            for _, op := range []Op{{{NUMBERS}}} {{
                {for_each_table("put(op.Tables().Table_());")} fmt.Println()
                {for_each_table("put((&Call{Op: op}).Tables().Table_());")} fmt.Println()
            }}
        }}""")
    result = require("go")("run", "main.go", "package.go", cwd=folder, env=go_environment)
    assert lines(result) == BY_OPCODE_AND_BY_CALL
