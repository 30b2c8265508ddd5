# Descriptor heaps, in which a shader finds a resource by its byte offset. Nothing writes a heap
# while a shader uses it. Operations on a heap's images are the `heap` variant of the image family.
families:
  constant_load:
    members:
      heap_descriptor:
        doc: Gives the descriptor or pointer of the buffer or acceleration structure at an offset.
        srcs: [resource: 1]
        indices: [RESOURCE_TYPE]
        facts: {queries: descriptor, bindless: true, varies: sources}
      buffer_ptr_deref:
        doc: Gives a pointer to the buffer whose descriptor a deref into the heap names.
        srcs: [deref: any]
        indices: [ACCESS, RESOURCE_TYPE]
        facts: {queries: descriptor, varies: sources}
      resource_heap_data:
        doc: Reads plain data that the application keeps in the resource heap.
        srcs: [offset: 1]
        indices: [ALIGN_MUL, ALIGN_OFFSET]
        facts: {reads: global_constant, varies: sources}
