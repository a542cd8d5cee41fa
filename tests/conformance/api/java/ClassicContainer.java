import java.lang.reflect.Proxy;
import net.sf.robocode.core.ContainerBase;

/** A stand-in for classic's container, which its canvas asks for the game's version. */
final class ClassicContainer extends ContainerBase {
  static void install() {
    instance = new ClassicContainer();
  }

  @Override
  protected <T> T getBaseComponent(Class<T> type) {
    Class<?>[] types = {type};
    return type.cast(
        Proxy.newProxyInstance(type.getClassLoader(), types, (proxy, method, arguments) -> 0));
  }
}
