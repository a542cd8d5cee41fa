package harness;

import java.util.Set;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Points a robot's random numbers at its own stream. */
final class RobotPatch extends MethodVisitor {
  private static final String STREAMS = "harness/Streams";
  private static final String NEW_RANDOM = "java/util/Random.<init>()V";

  /** Methods that {@link Streams} has under the same name and descriptor. */
  private static final Set<String> REDIRECTED =
      Set.of(
          "java/lang/Math.random()D",
          "java/lang/StrictMath.random()D",
          "robocode/util/Utils.getRandom()Ljava/util/Random;");

  RobotPatch(MethodVisitor code) {
    super(Opcodes.ASM9, code);
  }

  @Override
  public void visitMethodInsn(
      int opcode, String owner, String name, String descriptor, boolean onInterface) {
    String call = owner + "." + name + descriptor;
    if (call.equals(NEW_RANDOM)) {
      super.visitMethodInsn(Opcodes.INVOKESTATIC, STREAMS, "nextSeed", "()J", false);
      super.visitMethodInsn(opcode, owner, name, "(J)V", false);
    } else {
      String target = REDIRECTED.contains(call) ? STREAMS : owner;
      super.visitMethodInsn(opcode, target, name, descriptor, onInterface);
    }
  }

  @Override
  public void visitInvokeDynamicInsn(
      String name, String descriptor, Handle bootstrap, Object... arguments) {
    Object[] patched = arguments.clone();
    for (int i = 0; i < patched.length; i++) {
      if (patched[i] instanceof Handle reference) {
        patched[i] = redirect(reference);
      }
    }
    super.visitInvokeDynamicInsn(name, descriptor, bootstrap, patched);
  }

  /**
   * Drops the names of local variables. Old compilers wrote ranges that start inside an
   * instruction, which ASM would make illegal.
   */
  @Override
  public void visitLocalVariable(
      String name, String descriptor, String signature, Label start, Label end, int index) {}

  private static Handle redirect(Handle method) {
    String call = method.getOwner() + "." + method.getName() + method.getDesc();
    if (call.equals(NEW_RANDOM)) {
      return stream("newRandom", "()Ljava/util/Random;");
    }
    return REDIRECTED.contains(call) ? stream(method.getName(), method.getDesc()) : method;
  }

  private static Handle stream(String name, String descriptor) {
    return new Handle(Opcodes.H_INVOKESTATIC, STREAMS, name, descriptor, false);
  }
}
