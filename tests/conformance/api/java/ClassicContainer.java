import java.lang.reflect.Proxy;
import net.sf.robocode.core.ContainerBase;

/** Classic's canvas cannot be made until something tells it the game's version. */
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
