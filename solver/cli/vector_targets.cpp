// Highway's shared library measures its timer when it is loaded, which takes longer than most
// commands do. On x86 the program needs only these two functions of it. With them defined here, the
// linker leaves the library out.

#include <hwy/targets.h>

#include <cstdint>

#if HWY_ARCH_X86_64

hwy::ChosenTarget& hwy::GetChosenTarget() {
    static ChosenTarget chosen;
    return chosen;
}

// Every CPU with the features of a line also has the few others that Highway asks for that target.
std::int64_t hwy::SupportedTargets() {
    const bool sse4 =
        __builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("pclmul") && __builtin_cpu_supports("aes");
    const bool avx2 = sse4 && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
                      __builtin_cpu_supports("fma");
    const bool avx3 = avx2 && __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") &&
                      __builtin_cpu_supports("avx512bw");
    return HWY_STATIC_TARGET | (sse4 ? HWY_SSE4 : 0) | (avx2 ? HWY_AVX2 : 0) | (avx3 ? HWY_AVX3 : 0);
}

#endif
