int total;
//  ^ variable
int sum(struct item *item, int count)
//  ^ function       ^ argument
//                             ^ argument
{
    size_t done = 0, *mark;
//         ^ local    ^ local
    item_t *next;
//          ^ local
    extern int shared;
//             ^ declared variable
    void (*callback)(int);
//         ^ local
    for (int i = 0; i < count; i++) {
//           ^ local    ^ means argument 1
//                  ^ means local 1
        int count = i;
//          ^ local ^ means local 1
        total += count + item->done;
//      ^ free   ^ means local 2
//                       ^ means argument 1
//                             ^ free member
    }
    use(i, count, sizeof(struct item));
//      ^ free                  ^ free
//         ^ means argument 1
    for_each_item(item) { long inner; }
//                             ^ local
    done = ({ int doubled = 2; doubled; });
//                ^ local      ^ means local 1
    slot_of(item)[0] = 1;
    if (done * count) goto done;
//                         ^ means label 2
    switch (count) { case 1: default: break; }
done:
//<- label
    return done;
//         ^ means local 1
}
void steps(void)
//   ^ function
{
    typedef long ticks;
//               ^ typedef
    enum phase { IDLE };
//       ^ enum  ^ enumerator in phase
    ticks now = IDLE;
//  ^ means typedef 1
//        ^ local
//              ^ means enumerator 1
}
void later(int width);
//   ^ declared function
//             ^ declared argument
ticks outside = width;
//<- free       ^ free
//    ^ variable
