template <typename _Tp> struct _Cell {
//                             ^ struct
    _LIB_CONSTEXPR _Tp _M_get(size_t) const _LIB_NOEXCEPT { return _M_value; }
//                     ^ method in _Cell
    _LIB_VOLATILE _Tp _M_value;
//                    ^ member in _Cell
#if MODERN
    _Cell(_Tp &&__from) : _M_value(__from)
//  ^ method in _Cell
#else
    _Cell(const _Tp &__from) : _M_value(__from)
//  ^ method in _Cell
#endif
    { if _LIB_CONSTEXPR (sizeof(_Tp)) { touch(__from); } }
//                                      ^ in _Cell()
//                                            ^ means argument 2
};
template <class _Iter> bool __all(_Iter, _Iter);
//                          ^ declared function
_LIB_INLINE constexpr flag_type __multiline = 1;
//                              ^ variable
__global__ void kernel(int *out) { }
//              ^ function
