struct Meter {
//     ^ struct
    Meter(int level) : level(level) {}
//  ^ method in Meter  ^ means member 3
//            ^ argument     ^ means argument 1
    int read() const { return level + Offset + inherited; }
//      ^ method in Meter     ^ means member 3 ^ free in Meter
//                                    ^ means enumerator 1
    void set(int level) { this->level = level; other.level = 0; }
//       ^ method in Meter      ^ means member 3     ^ free member in Meter
//               ^ argument             ^ means argument 2
    void reset();
//       ^ declared method in Meter
    enum Bias { Offset };
//       ^ enum in Meter
//              ^ enumerator in Meter::Bias
    int level;
//      ^ member in Meter
};
void Meter::reset() {
//          ^ method in Meter
    using Step = int;
//        ^ typedef in Meter
    Step by = level + util::Table<int>::size;
//  ^ means typedef 1                   ^ free of util::Table in Meter
//       ^ local
//            ^ means member 3
    auto scaled = [by, copy = by](int factor) mutable -> int {
//       ^ local       ^ local        ^ argument
        return by * copy * factor;
//             ^ means local 1
//                  ^ means local 1
//                         ^ in reset()
//                         ^ means argument 1
    };
    for (const auto &[key, value] : pairs) use(key, factor);
//                    ^ local                  ^ means local 1
//                         ^ local                  ^ free in Meter
    if (auto *found = find(); found) use(found); else use(found);
//            ^ local                                     ^ means local 1
    Guard guard(lock);
//        ^ local
    std::vector<int> sizes{1, 2};
//                   ^ local
    struct Undo { int by; Undo(int by) {} void run() { use(by); } };
//         ^ struct in Meter       ^ argument  ^ method in Meter::Undo
//                    ^ member in Meter::Undo              ^ in run()
//                        ^ method in Meter::Undo          ^ means member 2
    Undo undo(by);
//  ^ means struct 1
//       ^ local
//            ^ means local 1
    try { } catch (const Error &error) { use(error); }
//                              ^ argument   ^ means argument 1
}
Step Meter::unrelated() { Step step; }
//<- free in Meter        ^ free in Meter
//          ^ method in Meter  ^ local
int guarded() try { return 0; } catch (...) { return_code(); }
//  ^ function                                ^ in guarded()
