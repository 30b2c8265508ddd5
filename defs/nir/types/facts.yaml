# The values that facts can take. See ../facts.yaml for the facts themselves. Tables give their safe
# answers for a word that is added here until ../tables/vocabulary.yaml lists it.
types:
  space:
    enum:
      # Known only for each call.
      deref: {value: 0, doc: "Wherever its `deref`, `src_deref` or `dst_deref` source points."}
      by_modes: {value: 1, doc: Whatever its MEMORY_MODES index names.}

      # Constant while the shader runs.
      input: {value: 2, doc: The inputs of the stage.}
      uniform: {value: 3, doc: "Loose uniforms, kernel arguments and constant registers."}
      push_const: {value: 4, doc: Push constants.}
      constant: {value: 5, doc: The constant data compiled into the shader.}
      ubo: {value: 6, doc: Uniform buffers.}
      global_constant: {value: 7, doc: "Memory reached by address, which nothing writes."}

      # External: the application and other shaders see what is written here.
      ssbo: {value: 8, doc: Storage buffers.}
      global: {value: 9, doc: Memory reached by address.}
      image: {value: 10, doc: Storage images and texel buffers.}
      counter: {value: 11, doc: OpenGL atomic counters.}

      # Seen by other invocations or later stages, but not by the application.
      output: {value: 12, doc: "The outputs of the stage, render targets included."}
      pixel_local: {value: 13, doc: Pixel local storage and tile memory.}
      shared: {value: 14, doc: The shared memory of the workgroup.}
      task_payload: {value: 15, doc: What a task shader hands to its mesh shaders.}
      driver: {value: 16, doc: "Memory of the driver's own, such as rings or GDS."}
      driver_register: {value: 17, doc: "Registers that the driver manages, such as a preamble's."}

      # Each invocation has its own.
      scratch: {value: 18, doc: Spill space and the call stack.}
      register: {value: 19, doc: The registers that `decl_reg` declares.}
      object: {value: 20, doc: "Ray queries and cooperative matrices, reached through derefs."}

  layout:
    enum:
      bytes: {value: 0, doc: "Packed, from a byte offset or address, and nothing else matters."}
      slots: {value: 1, doc: "From channel COMPONENT of a four-channel slot; offsets count slots."}
      typed: {value: 2, doc: "The scalar or vector that a deref names; for a copy, any type."}

  query:
    enum:
      extent: {value: 0, doc: "Size, level count or sample count, as its descriptor has them."}
      length: {value: 1, doc: The number of elements in an array variable.}
      format: {value: 2, doc: The type or order of its channels.}
      descriptor: {value: 3, doc: "Its descriptor, or a property of the descriptor itself."}
      address: {value: 4, doc: Where it or one of its elements lies in memory.}

  image_form:
    enum:
      deref: {value: 0, doc: By the deref of an image variable.}
      index: {value: 1, doc: By its number among the bound images.}
      bindless: {value: 2, doc: By a handle.}
      heap: {value: 3, doc: By the byte offset of its descriptor in the resource heap.}

  effect:
    enum:
      none: {value: 0, doc: "Nothing, although Mesa does not mark it CAN_ELIMINATE."}
      terminate: {value: 1, doc: Ends the invocation and drops its fragment.}
      demote: {value: 2, doc: Drops the fragment; the invocation runs on as a helper.}
      demote_samples: {value: 3, doc: Drops some of the fragment's samples.}
      exit: {value: 4, doc: Ends the invocation without dropping a fragment.}
      barrier: {value: 5, doc: "Orders memory or execution, as its indices say, or else fully."}
      emit_vertex: {value: 6, doc: Sends the current outputs on as a vertex.}
      end_primitive: {value: 7, doc: Ends the current strip of vertices.}
      launch: {value: 8, doc: Starts other workgroups.}
      call: {value: 9, doc: Runs other shaders and waits for them.}
      opaque: {value: 10, doc: Anything else. It stays in order with all accesses and effects.}

  lanes:
    enum:
      derivative: {value: 0, doc: Takes a difference across the quad.}
      fine_derivative: {value: 1, doc: Takes a difference for which all four lanes must run.}
      permute:
        value: 2
        doc: >-
          Reads other lanes, and what an inactive lane gives is undefined, so running it with more
          lanes active does no harm.
      active: {value: 3, doc: Depends on which lanes are active. Assumed for SUBGROUP ones.}
      helper: {value: 4, doc: "Tells whether its lane is a helper, which a demote changes."}

  # From `sources` on, a divergent source also makes the result divergent.
  variation:
    enum:
      never: {value: 0, doc: "The same in the whole draw or dispatch, whatever the sources."}
      subgroup: {value: 1, doc: "The same within one subgroup, whatever the sources."}
      sources: {value: 2, doc: Only when a source does.}
      location:
        value: 3
        doc: >-
          As a load does. Like `sources`, but a `resource` counts only if ACCESS says non_uniform,
          and reading writable memory may tear.
      workgroup: {value: 4, doc: Between workgroups.}
      view: {value: 5, doc: Between the views of a multiview draw.}
      patch: {value: 6, doc: Between tessellation patches.}
      primitive: {value: 7, doc: Between the primitives that a fragment shader covers.}
      invocation: {value: 8, doc: Between any two invocations.}

  vendor:
    enum:
      agx: {value: 0, doc: Apple GPUs.}
      amd: {value: 1, doc: AMD GCN and RDNA.}
      arm: {value: 2, doc: Arm's shader-core built-ins.}
      brcm: {value: 3, doc: Broadcom VideoCore.}
      etna: {value: 4, doc: Vivante GPUs.}
      intel: {value: 5, doc: Intel GPUs.}
      ir3: {value: 6, doc: Qualcomm Adreno.}
      kk: {value: 7, doc: "KosmicKrisp, Vulkan on Metal."}
      lvp: {value: 8, doc: "Lavapipe, Vulkan on the CPU."}
      nv: {value: 9, doc: NVIDIA GPUs.}
      pan: {value: 10, doc: Arm Mali.}
      pco: {value: 11, doc: Imagination PowerVR.}
      poly: {value: 12, doc: Mesa's geometry and tessellation in compute shaders.}
      r600: {value: 13, doc: AMD TeraScale.}
      v3d: {value: 14, doc: Broadcom VideoCore VI and later.}
      zink: {value: 15, doc: "Zink, OpenGL on Vulkan."}
