// The compiled part of fmt, made from its headers. With FMT_HEADER_ONLY, every file that formats
// would compile it again. This file is built without inlining, so that the templates which other
// files call stay in it.

#include <fmt/format-inl.h>

template auto fmt::detail::thousands_sep_impl(locale_ref) -> thousands_sep_result<char>;
template auto fmt::detail::decimal_point_impl(locale_ref) -> char;
