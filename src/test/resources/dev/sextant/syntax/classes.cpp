namespace geo::flat {
//        ^ namespace
//             ^ namespace in geo
class EXPORTED Shape final : public Base<int, 2>, private Tag {
//             ^ class in geo::flat
public:
    explicit Shape(int sides) : sides(sides), name{"x"} {}
//           ^ method in geo::flat::Shape
    Shape(const Shape &) = default;
//  ^ method in geo::flat::Shape
    virtual ~Shape();
//          ^ declared method in geo::flat::Shape
    virtual double area() const noexcept = 0;
//                 ^ declared method in geo::flat::Shape
    bool operator==(const Shape &other) const;
//       ^ declared method in geo::flat::Shape
    int operator()(int index) { return index; }
//      ^ method in geo::flat::Shape
    operator bool() const;
//  ^ declared method in geo::flat::Shape
    friend class Canvas;
    friend void swap(Shape &a, Shape &b) { }
//              ^ function in geo::flat::Shape
    enum class Fill : char { None, Solid };
//             ^ enum in geo::flat::Shape
//                           ^ enumerator in geo::flat::Shape::Fill
//                                 ^ enumerator in geo::flat::Shape::Fill
    using Id = unsigned;
//        ^ typedef in geo::flat::Shape
    static constexpr int most = 9;
//                       ^ member in geo::flat::Shape
signals:
    void moved();
//       ^ declared method in geo::flat::Shape
private:
    int sides GUARDED_BY(lock);
//      ^ member in geo::flat::Shape
    std::map<int, std::vector<int>> edges{};
//                                  ^ member in geo::flat::Shape
    struct Cache;
//         ^ declared struct in geo::flat::Shape
};
Shape::~Shape() {}
//     ^ method in geo::flat::Shape
struct Shape::Cache { int hits; };
//            ^ struct in geo::flat::Shape
//                        ^ member in geo::flat::Shape::Cache
auto Shape::corners() const -> std::vector<int> { return {}; }
//          ^ method in geo::flat::Shape
int Shape::made = 0;
//         ^ member in geo::flat::Shape
void draw();
//   ^ declared function in geo::flat
}
void geo::flat::draw() {}
//              ^ function in geo::flat
namespace { int hidden; }
//              ^ static variable
namespace short_name = geo::flat;
//        ^ namespace
extern "C" { int plain(void); }
//               ^ declared function
Logger verbose("all"), quiet(level);
//     ^ variable      ^ variable
Logger make(Level);
//     ^ declared function
using std::string;
