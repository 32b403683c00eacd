class PUBLIC_API Pool;
//               ^ declared class
struct POINT origin;
//           ^ variable
Failure describe(reason) noexcept;
//      ^ declared function
class Dial : public QWidget {
//    ^ class
    Q_OBJECT
    Q_PROPERTY(int angle READ angle)
    QString caption;
//          ^ member in Dial
    void turn() {
//       ^ method in Dial
        emit turned(1);
//           ^ free in Dial
        Q_EMIT turned(2);
//             ^ free in Dial
        foreach (Notch notch, notches) { use(notch); }
//                     ^ local               ^ means local 1
        TRY_ASSIGN(const auto *file, open());
//                             ^ local
        scale(width * height, file);
//                    ^ free in Dial
//                            ^ means local 1
        printf(PREFIX FORMAT, file);
//                    ^ free in Dial
        if ([[maybe_unused]] auto *stop = find()) use(stop);
//                                 ^ local            ^ means local 1
        Notch *(Dial::*pick)() = nullptr;
//                     ^ local
    }
};
