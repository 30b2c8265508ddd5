"""Work grows with the output and no faster, and no input makes the output grow without bound."""

import re
import resource

import pytest
from lower_shaders import Shader, intrinsics_in

TEMP = "decl_var INTERP_MODE_NONE none"


def index_array(length, accesses):
    shader = Shader(f"{TEMP} uint[{length}] a")
    index = shader.load()
    array = shader.value("32", f"deref_var &a (shader_temp uint[{length}])")
    for _ in range(accesses):
        element = shader.value("32", f"deref_array &(*{array})[{index}] (shader_temp uint)")
        index = shader.value("32", f"@load_deref ({element})")
    shader.observe(index)
    return shader


def copy_array(length, copies):
    shader = Shader(*(f"{TEMP} vec4[{length}] {name}" for name in "ab"))
    a, b = (shader.value("32", f"deref_var &{name} (shader_temp vec4[{length}])") for name in "ab")
    for _ in range(copies):
        shader.do(f"@copy_deref ({a}, {b})")
    return shader


def store_components(size):
    shader = Shader(f"{TEMP} uvec4 v")
    index = shader.load()
    vector = shader.value("32", "deref_var &v (shader_temp uvec4)")
    for _ in range(size):
        part = shader.value("32", f"deref_array &(*{vector})[{index}] (shader_temp uint)")
        shader.do(f"@store_deref ({part}, {index})")
    return shader


def join_vectors(size):
    shader = Shader()
    vector = shader.constant(1, 2, 3, 4)
    condition = shader.value("1", "@elect")
    shader.do(f"if {condition} {{\nblock b1:\n}} else {{\nblock b2:\n}}\nblock b3:")
    for _ in range(size):
        shader.value("32x4", f"phi b1: {vector}, b2: {vector}")
    return shader


def images_in_structs(size):
    shader = Shader(
        *(f"decl_var image INTERP_MODE_NONE none S s{i} (~0, 0, 0)" for i in range(size))
    )
    for i in range(size):
        holder = shader.value("32", f"deref_var &s{i} (image S)")
        image = shader.value("32", f"deref_struct &{holder}->image (image image2D)")
        shader.value("32", f"@image_deref_levels ({image}) (image_dim=2D)")
    return shader


SHAPES = {
    "long array": ("lower-indirect-derefs", lambda size: index_array(size, 1)),
    "many indices": ("lower-indirect-derefs", lambda size: index_array(4, size)),
    "long copy": ("lower-var-copies", lambda size: copy_array(size, 1)),
    "many copies": ("lower-var-copies", lambda size: copy_array(2, size)),
    "many components": ("lower-array-deref-of-vec", store_components),
    "many phis": ("lower-phis-to-scalar", join_vectors),
    "many images": ("lower-samplers-as-deref,lower-images", images_in_structs),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_ten_times_the_size_is_ten_times_the_work(work_of_passes, shape):
    passes, make = SHAPES[shape]
    counts, messages = work_of_passes([str(make(200)), str(make(2000))], passes)
    assert "note:" not in messages
    small, large = map(sum, counts)
    print(f"{shape}: {large / small:.1f}")
    assert 5 * small < large <= 12 * small


def cap_memory():
    resource.setrlimit(resource.RLIMIT_AS, (512 << 20, 512 << 20))


@pytest.mark.parametrize(
    ("call", "make"), [("lower-indirect-derefs", index_array), ("lower-var-copies", copy_array)]
)
def test_many_large_arrays_fit_in_memory(intrinsic_opt, unsanitized, write, call, make):
    """Each access alone can be lowered; all of them would take a hundred gigabytes."""
    path = write(make(50_000, 2000))
    done = intrinsic_opt(path, "-p", call, "--report", "stats", preexec_fn=cap_memory)
    assert "past a million instructions" in done.stderr
    assert int(re.search(r'"load_deref": (\d+)', done.stdout)[1]) >= 50_000


@pytest.mark.parametrize(("depth", "loads"), [(998, 4), (999, 1)])
def test_trees_stay_within_the_nesting_limit(intrinsic_opt, write, depth, loads):
    shader = Shader(f"{TEMP} uint[4] a")
    index, condition = shader.load(), shader.value("1", "@elect")
    for level in range(depth):
        shader.do(f"if {condition} {{\nblock b{3 * level + 1}:")
    array = shader.value("32", "deref_var &a (shader_temp uint[4])")
    element = shader.value("32", f"deref_array &(*{array})[{index}] (shader_temp uint)")
    shader.value("32", f"@load_deref ({element})")
    for level in range(depth):
        shader.do(f"}} else {{\nblock b{3 * level + 2}:\n}}\nblock b{3 * level + 3}:")

    done = intrinsic_opt(write(shader), "-p", "lower-indirect-derefs")
    assert intrinsics_in(done.stdout)["load_deref"] == loads
    assert ("nest ifs too deeply" in done.stderr) == (loads == 1)
