// MEDLEY_DETAIL_EACH(f, Name, a, b) is f(a) f(b), for up to 64 methods. It does without
// __VA_OPT__, and rescans with MEDLEY_DETAIL_X, for the sake of MSVC's default preprocessor.
#pragma once

// An error that names one of these macros' functions would otherwise list each macro on the way.
#if defined(__GNUC__) && !defined(__clang__) && __INCLUDE_LEVEL__ > 0
#pragma GCC system_header
#endif

// clang-format off
#define MEDLEY_DETAIL_X(tokens) tokens
#define MEDLEY_DETAIL_JOIN(a, b) MEDLEY_DETAIL_JOIN_NOW(a, b)
#define MEDLEY_DETAIL_JOIN_NOW(a, b) a##b
#define MEDLEY_DETAIL_FIRST(first, ...) first

#define MEDLEY_DETAIL_EACH(f, ...) MEDLEY_DETAIL_X( \
    MEDLEY_DETAIL_JOIN(MEDLEY_DETAIL_EACH_, MEDLEY_DETAIL_COUNT(__VA_ARGS__))(f, __VA_ARGS__))

// Past 64 methods, a name is picked in place of a (count). That counts as none, so that
// MEDLEY_FANOUT's own error is not followed by hundreds.
#define MEDLEY_DETAIL_COUNT(...) MEDLEY_DETAIL_OR_NONE(MEDLEY_DETAIL_PICK_COUNT(__VA_ARGS__))
#define MEDLEY_DETAIL_OR_NONE(picked) MEDLEY_DETAIL_SECOND(MEDLEY_DETAIL_IF_COUNT picked, 0, ~)
#define MEDLEY_DETAIL_IF_COUNT(count) ~, count
#define MEDLEY_DETAIL_SECOND(...) MEDLEY_DETAIL_X(MEDLEY_DETAIL_SECOND_NOW(__VA_ARGS__))
#define MEDLEY_DETAIL_SECOND_NOW(first, second, ...) second
#define MEDLEY_DETAIL_PICK_COUNT(...) MEDLEY_DETAIL_X(MEDLEY_DETAIL_PICK(__VA_ARGS__, \
    (64), (63), (62), (61), (60), (59), (58), (57), (56), (55), (54), (53), (52), (51), (50), \
    (49), (48), (47), (46), (45), (44), (43), (42), (41), (40), (39), (38), (37), (36), (35), \
    (34), (33), (32), (31), (30), (29), (28), (27), (26), (25), (24), (23), (22), (21), (20), \
    (19), (18), (17), (16), (15), (14), (13), (12), (11), (10), (9), (8), (7), (6), (5), (4), \
    (3), (2), (1), (0), ~))
#define MEDLEY_DETAIL_PICK(name, \
    m1, m2, m3, m4, m5, m6, m7, m8, m9, m10, m11, m12, m13, m14, m15, m16, m17, m18, m19, \
    m20, m21, m22, m23, m24, m25, m26, m27, m28, m29, m30, m31, m32, m33, m34, m35, m36, m37, \
    m38, m39, m40, m41, m42, m43, m44, m45, m46, m47, m48, m49, m50, m51, m52, m53, m54, m55, \
    m56, m57, m58, m59, m60, m61, m62, m63, m64, count, ...) count

#define MEDLEY_DETAIL_EACH_0(f, ...)
#define MEDLEY_DETAIL_EACH_1(f, skipped, m) f(m)
#define MEDLEY_DETAIL_EACH_2(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_1(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_3(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_2(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_4(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_3(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_5(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_4(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_6(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_5(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_7(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_6(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_8(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_7(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_9(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_8(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_10(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_9(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_11(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_10(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_12(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_11(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_13(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_12(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_14(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_13(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_15(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_14(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_16(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_15(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_17(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_16(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_18(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_17(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_19(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_18(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_20(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_19(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_21(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_20(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_22(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_21(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_23(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_22(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_24(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_23(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_25(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_24(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_26(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_25(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_27(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_26(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_28(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_27(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_29(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_28(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_30(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_29(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_31(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_30(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_32(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_31(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_33(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_32(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_34(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_33(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_35(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_34(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_36(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_35(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_37(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_36(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_38(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_37(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_39(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_38(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_40(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_39(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_41(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_40(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_42(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_41(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_43(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_42(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_44(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_43(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_45(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_44(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_46(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_45(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_47(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_46(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_48(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_47(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_49(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_48(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_50(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_49(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_51(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_50(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_52(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_51(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_53(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_52(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_54(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_53(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_55(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_54(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_56(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_55(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_57(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_56(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_58(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_57(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_59(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_58(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_60(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_59(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_61(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_60(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_62(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_61(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_63(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_62(f, m, __VA_ARGS__))
#define MEDLEY_DETAIL_EACH_64(f, s, m, ...) f(m) MEDLEY_DETAIL_X(MEDLEY_DETAIL_EACH_63(f, m, __VA_ARGS__))
// clang-format on
