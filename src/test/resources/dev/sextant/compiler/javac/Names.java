package shop.cart;
//      ^ use shop
//           ^ declares shop::cart

import static java.lang.Math.signum;
//                      ^ use java::lang::Math
//                           ^ use java::lang::Math::signum#float; use java::lang::Math::signum#double
import java.util.*;
//          ^ use java::util

class Names<T extends Comparable<T>> {
//    ^ class shop::cart::Names
//          ^ typedef shop::cart::Names::T
//                               ^ use shop::cart::Names::T
    int count, limits[];
//      ^ member shop::cart::Names::count
//             ^ member shop::cart::Names::limits

    void add(T item) {}
//       ^ method shop::cart::Names::add#one in add
//             ^ argument shop::cart::Names::add::item
    void add(int at, T other) {}
//       ^ method shop::cart::Names::add#two
    void at(java.util.Date when) {}
//       ^ method shop::cart::Names::at#util
    void at(java.sql.Date when) {}
//       ^ method shop::cart::Names::at#sql
//               ^ use java::sql

    void fill(Names<String> names, List<String> all) {
        names.add("a");
//            ^ call shop::cart::Names::add#one in fill
        names./* here */add(count++, "b");
//                      ^ call shop::cart::Names::add#two
//                          ^ write shop::cart::Names::count
        at(new java.sql.Date(0));
//      ^ call shop::cart::Names::at#sql
//                      ^ call java::sql::Date::Date; use java::sql::Date implicit
        (this.count) += limits.length;
//       ^ nothing
//            ^ write shop::cart::Names::count
//                      ^ read shop::cart::Names::limits
//                             ^ read Array::length
        all.forEach(names::add);
//                         ^ address shop::cart::Names::add#one
//                       ^ use java::util::function::Consumer::accept implicit
        all.forEach(word -> word.strip());
//                  ^ argument shop::cart::Names::fill::word
//                       ^ use java::util::function::Consumer::accept implicit
//                               ^ call java::lang::String::strip in fill
        rows: for (var each : all) {
//      ^ label shop::cart::Names::fill::rows
//                 ^ nothing
//                     ^ local shop::cart::Names::fill::each#first
//                          ^ call java::util::List::iterator implicit; call java::util::Iterator::hasNext implicit; call java::util::Iterator::next implicit
            continue rows;
//                   ^ use shop::cart::Names::fill::rows
        }
        try (Scanner each = new Scanner("")) {
//                   ^ local shop::cart::Names::fill::each#second; call java::util::Scanner::close implicit; call java::lang::Throwable::addSuppressed implicit
            each.reset();
//          ^ read shop::cart::Names::fill::each#second
        }
    }
}
