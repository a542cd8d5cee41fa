//! Type descriptors such as `(I[DLjava/lang/String;)V`.

pub const OBJECT: &str = "java/lang/Object";

/// A method's parameter types and its return type.
pub fn split(descriptor: &str) -> (Vec<&str>, &str) {
    let mut rest = descriptor.strip_prefix('(').unwrap_or(")");
    let mut parameters = Vec::new();
    while !rest.starts_with(')') {
        let element = rest.trim_start_matches('[');
        let length = if element.starts_with('L') { element.find(';').unwrap_or(0) + 1 } else { 1 };
        let Some((parameter, after)) = rest.split_at_checked(rest.len() - element.len() + length)
        else {
            // The descriptor is malformed, so the JVM will refuse the class.
            return (parameters, "V");
        };
        parameters.push(parameter);
        rest = after;
    }
    (parameters, &rest[1..])
}

/// How many local variables a value of this type fills.
pub fn width(descriptor: &str) -> u16 {
    if matches!(descriptor, "J" | "D") { 2 } else { 1 }
}

/// What to add to the opcode that loads, stores or returns an `int`, to get the one for this type.
pub fn opcode_offset(descriptor: &str) -> u8 {
    match descriptor {
        "I" | "Z" | "B" | "C" | "S" => 0,
        "J" => 1,
        "F" => 2,
        "D" => 3,
        "V" => 5,
        _ => 4,
    }
}

/// The descriptor of a class or an array type, from its name in the constant pool.
pub fn of_class(name: &str) -> String {
    if name.starts_with('[') { name.to_owned() } else { format!("L{name};") }
}

/// The name by which the constant pool knows a class or an array type.
pub fn class_name(descriptor: &str) -> &str {
    descriptor.strip_prefix('L').and_then(|name| name.strip_suffix(';')).unwrap_or(descriptor)
}

/// The class name `a/B` as `a.B`.
pub fn dotted(class: &str) -> String {
    class.replace('/', ".")
}
