FetchContent_Declare(benchmark GIT_REPOSITORY https://github.com/google/benchmark.git GIT_TAG v1.9.5 GIT_SHALLOW ON
  SYSTEM FIND_PACKAGE_ARGS)
set(BENCHMARK_ENABLE_TESTING OFF)
set(BENCHMARK_ENABLE_INSTALL OFF)
FetchContent_MakeAvailable(benchmark)

add_executable(solver_bench solver_bench.cpp)
target_link_libraries(solver_bench PRIVATE hanoi::solver benchmark::benchmark_main)
target_compile_options(solver_bench PRIVATE ${HANOI_WARNINGS})
