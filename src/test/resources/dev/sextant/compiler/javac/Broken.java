package shop;

import com.absent.Gadget;
//         ^ nothing
//                ^ nothing

class Broken extends Gadget {
//    ^ class shop::Broken
//                   ^ nothing
    Box<String> box;
//  ^ nothing
//      ^ use java::lang::String
//              ^ member shop::Broken::box

    void take(Gadget gadget) {}
//       ^ method shop::Broken::take#gadget
    void put(Box<String> one) {}
//       ^ method shop::Broken::put#box
    void put(Bag<String> one) {}
//       ^ method shop::Broken::put#bag
    void show(Object any) {}
//       ^ method shop::Broken::show#object
    void show(String text) {}
    int size() { return 0; }
//      ^ method shop::Broken::size

    void run(Gadget gadget) {
        take(gadget);
//      ^ call shop::Broken::take#gadget
//           ^ read shop::Broken::run::gadget
        gadget.spin(size());
//             ^ nothing
//                  ^ call shop::Broken::size
        show(gadget.name());
//      ^ nothing
        show(box.first(), 1);
//           ^ read shop::Broken::box
        Tools.each(part -> size());
//      ^ nothing
//                         ^ call shop::Broken::size
        new Gadget(size()) { int more() { return size(); } };
//                 ^ call shop::Broken::size
//                                               ^ call shop::Broken::size in more
        int half = size() / ;
//                 ^ call shop::Broken::size
        show(half);
//      ^ call shop::Broken::show#object
    }
}
