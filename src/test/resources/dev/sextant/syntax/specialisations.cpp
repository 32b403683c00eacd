template <class T> struct Box {
//                        ^ struct
    T item;
//    ^ member in Box
    T take();
//    ^ declared method in Box
};
template <> struct Box<bool> {
//                 ^ struct
    bool peek() { return item; }
//       ^ method in Box ^ means member 2
    bool item;
//       ^ member in Box
};
template <class T> T Box<T>::take() { return item; }
//                           ^ method in Box ^ means member 1
struct Crate {
//     ^ struct
    struct Lid;
//         ^ declared struct in Crate
    struct Lid {};
//         ^ struct in Crate
    struct Label {};
//         ^ struct in Crate
    struct Label *Label;
//                ^ member in Crate
    bool ready() { return Label && sizeof(Lid); }
//       ^ method in Crate                ^ means struct 2
//                        ^ means member 2
};
