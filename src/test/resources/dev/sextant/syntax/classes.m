@protocol Drawable
//        ^ interface
- (void)draw;
//      ^ declared method in Drawable
@end
@interface Sprite : Node <Drawable> { int frame; }
//         ^ declared class               ^ member in Sprite
@property (readonly) int speed;
//                       ^ member in Sprite
+ (id)named:(Text *)name at:(int)place;
//    ^ declared method in Sprite
//                  ^ declared argument
//                               ^ declared argument
@end
@implementation Sprite
//              ^ class
- (void)moveBy:(int)steps { int left = steps; }
//      ^ method in Sprite      ^ local
//                  ^ argument         ^ in moveBy()
//                                     ^ means argument 1
@end
