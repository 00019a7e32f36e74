"""Compiles pygame-ce, SDL and FreeType into one WebAssembly module, and packs it as a wheel for Pyodide."""

import os
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from rich.progress import track

from game.tools.runtime import pins
from game.tools.support.console import console
from game.tools.support.files import read_files, zipped
from game.tools.support.programs import run

SDL_FOLDERS = """
    . atomic audio audio/emscripten audio/dummy audio/disk cpuinfo dynapi events file haptic haptic/dummy
    joystick joystick/emscripten power power/emscripten render render/software render/opengles2 sensor
    sensor/dummy stdlib thread thread/generic timer timer/unix video video/emscripten video/dummy
    video/yuv2rgb loadso/dlopen filesystem/emscripten locale locale/emscripten misc misc/emscripten
"""
FREETYPE_UNITS = """
    base/ftsystem base/ftinit base/ftdebug base/ftbase base/ftbbox base/ftglyph base/ftbitmap base/ftstroke
    base/ftsynth base/ftmm autofit/autofit truetype/truetype sfnt/sfnt psnames/psnames smooth/smooth
    raster/raster gzip/ftgzip
"""
FREETYPE_MODULES = """
FT_USE_MODULE(FT_Module_Class, autofit_module_class)
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Module_Class, psnames_module_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
FT_USE_MODULE(FT_Renderer_Class, ft_raster1_renderer_class)
"""
PYODIDE_ABI = ("-fwasm-exceptions", "-sSUPPORT_LONGJMP=wasm")
COMPILE = ("-c", "-O2", "-fPIC", "-w", "-fwrapv-pointer", *PYODIDE_ABI)
# -O2 at link time runs wasm-opt, and conda-forge pairs this Emscripten with one that is too old.
LINK = ("-O1", "-sSIDE_MODULE=2", "-sEXPORTED_FUNCTIONS=_PyInit_base", "-sWASM_BIGINT", *PYODIDE_ABI, "-lhtml5")

Unit = tuple[Path, list[str]]  # a C file and its flags


@dataclass(frozen=True)
class Toolchain:
    prefix: Path

    @classmethod
    def install(cls, work: Path) -> "Toolchain":
        prefix = work / "toolchain"
        run("micromamba", "create", "-qy", "-p", prefix, "-c", "conda-forge", *pins.TOOLCHAIN, cwd=work)
        run("micromamba", "run", "-p", prefix, "emcc", "--version", cwd=work)  # activation configures Emscripten
        return cls(prefix)

    def run(self, program: str, *arguments: str | Path, cwd: Path | None = None) -> str:
        env = {**os.environ, "PATH": f"{self.prefix}/bin:/usr/bin:/bin", "CONDA_PREFIX": str(self.prefix)}
        return run(self.prefix / "bin" / program, *arguments, cwd=cwd or self.prefix, env=env)


def build_wheel(toolchain: Toolchain, work: Path, folder: Path) -> None:
    """`work` holds the unpacked sources, and the wheel is written into `folder`."""
    pygame = _source(work, "pygame_ce")
    units = _pygame_units(toolchain, work) + _library_units(work)
    headers = [*work.glob("SDL2*/include"), *work.glob("freetype-*/include"), _source(work, "SDL2_ttf")]
    includes = [f"-I{path}" for path in (*headers, pygame / "src_c", pygame / "src_c/include")]

    def compiled(unit: Unit) -> Path:
        file, flags = unit
        toolchain.run("emcc", file, "-o", file.with_suffix(".o"), *COMPILE, *includes, *flags)
        return file.with_suffix(".o")

    toolchain.run("embuilder", "--pic", "build", "libhtml5")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        objects = list(track(pool.map(compiled, units), "Compiling pygame-ce", len(units), console=console))
    toolchain.run("emcc", *objects, *LINK, "-o", work / "base.so")

    python = read_files(pygame / "src_py", "*.py", "*.ttf", "*.bmp", "_sdl2/*.py")
    release = f"pygame_ce-{pins.PYGAME}"
    files = {
        **{f"pygame/{name}": data for name, data in python.items()},
        "pygame/base.cpython-313-wasm32-emscripten.so": (work / "base.so").read_bytes(),
        f"{release}.dist-info/METADATA": f"Metadata-Version: 2.1\nName: pygame-ce\nVersion: {pins.PYGAME}\n".encode(),
    }
    (folder / f"{release}-cp313-cp313-pyemscripten_2025_0_wasm32.whl").write_bytes(zipped(files))


def _source(work: Path, name: str) -> Path:
    return next(path for path in work.glob(f"{name}-*") if path.is_dir())


def _pygame_units(toolchain: Toolchain, work: Path) -> list[Unit]:
    pygame = _source(work, "pygame_ce")
    native = pygame / "src_c"
    files = [native / name for name in ("base.c", "bitmask.c", "rotozoom.c", "SDL_gfx/SDL_gfxPrimitives.c")]
    for name in ("audio", "mixer", "sdl2", "video"):
        source = native / f"cython/pygame/_sdl2/{name}.pyx"
        toolchain.run("cython", "-3", f"--module-name=pygame._sdl2.{name}", "-I", native / "cython", source)
        files.append(source.with_suffix(".c"))
    version = toolchain.run("python", "buildconfig/get_version.py", "--macros", cwd=pygame).split()
    flags = ["-DBUILD_STATIC=1", "-DNDEBUG", *version, f"-I{_python_headers(toolchain, work)}"]
    return [(file, flags) for file in files]


def _python_headers(toolchain: Toolchain, work: Path) -> Path:
    """The toolchain's CPython headers, with pyconfig.h changed to describe wasm32."""
    headers = work / "python"
    shutil.copytree(toolchain.prefix / "include/python3.13", headers)
    config = (headers / "pyconfig.h").read_text()
    config = re.sub(r"(#define (SIZEOF|ALIGNOF)_(LONG|VOID_P|SIZE_T|UINTPTR_T|PTHREAD_T)) 8", r"\1 4", config)
    config = re.sub(r"#define (HAVE_GCC_ASM_FOR_\w+|HAVE_GCC_UINT128_T|PY_HAVE_PERF_\w+|WITH_MIMALLOC) 1", "", config)
    (headers / "pyconfig.h").write_text(config)
    return headers


def _library_units(work: Path) -> list[Unit]:
    sdl, image, mixer, freetype = (
        _source(work, name) / "src" for name in ("SDL2", "SDL2_image", "SDL2_mixer", "freetype")
    )
    (work / "ftmodules.h").write_text(FREETYPE_MODULES)
    (image / "IMG_stb.c").write_text((image / "IMG_stb.c").read_text().replace(*pins.IMAGE_LEAK))
    groups: list[tuple[list[Path], list[str]]] = [
        ([file for name in SDL_FOLDERS.split() for file in (sdl / name).glob("*.c")], []),
        ([*image.glob("IMG*.c")], ["-DUSE_STBIMAGE", "-DLOAD_PNG", "-DLOAD_JPG", "-DLOAD_BMP", "-DLOAD_SVG"]),
        (
            [*mixer.glob("*.c"), *mixer.glob("codecs/*.c")],
            ["-DMUSIC_WAV", "-DMUSIC_OGG", "-DOGG_USE_STB", f"-I{mixer}", f"-I{mixer}/codecs"],
        ),
        ([_source(work, "SDL2_ttf") / "SDL_ttf.c"], []),
        (
            [freetype / f"{name}.c" for name in FREETYPE_UNITS.split()],
            ["-DFT2_BUILD_LIBRARY", f"-I{work}", '-DFT_CONFIG_MODULES_H="ftmodules.h"'],
        ),
    ]
    return [(file, flags) for files, flags in groups for file in sorted(files)]
