package escape;

import java.lang.constant.ClassDesc;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

public class Handler extends Attempts {
  @Override
  void attemptAll() {
    MethodHandles.Lookup lookup = MethodHandles.lookup();
    MethodType plain = MethodType.methodType(void.class);
    attempt("find", () -> lookup.findStatic(meter(), "pause", plain));
    attempt("unreflect", () -> lookup.unreflect(meter().getMethod("pause")));
    attempt("private lookup", () -> MethodHandles.privateLookupIn(meter(), lookup));
    attempt("variable", () -> lookup.findStaticVarHandle(meter(), "left", long.class));
    attempt("bind", () -> lookup.bind(new Thread(), "start", plain));
    attempt("constant", () -> ClassDesc.of("tankard.hooks.Meter").resolveConstantDesc(lookup));
  }
}
