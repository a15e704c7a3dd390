FetchContent_Declare(benchmark URL "${HANOI_UPSTREAM}/google/benchmark/archive/refs/tags/v1.9.5.tar.gz"
  SYSTEM FIND_PACKAGE_ARGS)
set(BENCHMARK_ENABLE_TESTING OFF)
set(BENCHMARK_ENABLE_INSTALL OFF)
FetchContent_MakeAvailable(benchmark)

foreach(name solver_bench search_bench)
  add_executable(${name} ${name}.cpp)
  target_link_libraries(${name} PRIVATE hanoi::solver benchmark::benchmark_main)
  target_compile_options(${name} PRIVATE ${HANOI_WARNINGS})
endforeach()
