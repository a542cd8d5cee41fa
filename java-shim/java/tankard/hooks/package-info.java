/**
 * The loader of a robot's rewritten classes, and the methods that the rewriter makes them call.
 *
 * <p>The hooks are public because those classes are in other packages. A class that names them
 * itself is refused by the rewriter, and {@link tankard.hooks.Reflection} guards the other ways in.
 */
package tankard.hooks;
