//! Writes the engine's data as JSON for `JSON.parse`. It cannot fail and knows only the shapes that
//! cross the boundary, which makes it a fraction of the size of a general serializer.

use serde::Serialize;
use serde::ser::{self, Impossible};

use crate::digits;

pub(super) fn write(value: &(impl Serialize + ?Sized)) -> String {
    let mut json = Json(String::new());
    let Ok(()) = value.serialize(&mut json);
    json.0.pop();
    json.0
}

/// Every value is followed by a comma, which is taken back at the end of a list.
struct Json(String);

impl Json {
    #[inline(never)]
    fn open(&mut self, bracket: char) -> &mut Self {
        self.0.push(bracket);
        self
    }

    #[inline(never)]
    fn close(&mut self, bracket: char) {
        if self.0.as_bytes().last() == Some(&b',') {
            self.0.pop();
        }
        self.open(bracket).open(',');
    }

    #[inline(never)]
    fn quote(&mut self, text: &str, after: char) {
        self.open('"');
        for c in text.chars() {
            match c {
                '"' | '\\' => self.open('\\').open(c),
                '\0'..' ' => {
                    self.0.push_str(if c < '\x10' { "\\u000" } else { "\\u001" });
                    self.open(b"0123456789abcdef"[c as usize % 16].into())
                }
                _ => self.open(c),
            };
        }
        self.open('"').open(after);
    }

    /// A field's name needs no escaping, and names are most of what is written.
    #[inline(never)]
    fn key(&mut self, name: Name) {
        self.open('"').0.push_str(name);
        self.0.push_str("\":");
    }

    #[inline(never)]
    fn number(&mut self, number: i64) {
        digits::push_signed(&mut self.0, number);
        self.open(',');
    }
}

/// The error that never happens.
#[derive(Debug)]
enum Never {}

impl std::fmt::Display for Never {
    fn fmt(&self, _: &mut std::fmt::Formatter) -> std::fmt::Result {
        match *self {}
    }
}

impl std::error::Error for Never {}

impl ser::Error for Never {
    fn custom<T>(_: T) -> Self {
        unreachable!("derived serializers report no errors")
    }
}

type Written<T = ()> = Result<T, Never>;
type Unused = Impossible<(), Never>;
type Name = &'static str;

/// Methods that write their last argument.
macro_rules! values {
    ($($method:ident($($unused:ty),* => $value:ident: $type:ty) |$json:ident| $write:expr;)+) => {$(
        #[inline(always)]
        fn $method(self, $(_: $unused,)* $value: $type) -> Written {
            let $json = self;
            $write;
            Ok(())
        }
    )+};
}

/// Methods for shapes that the engine's data does not have.
macro_rules! unused {
    ($($method:ident$(<$generic:ident>)?($($argument:ty),*) -> $result:ty;)+) => {$(
        fn $method$(<$generic: ?Sized>)?(self, $(_: $argument),*) -> Written<$result> {
            unreachable!(stringify!($method))
        }
    )+};
}

impl ser::Serializer for &mut Json {
    type Ok = ();
    type Error = Never;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeStruct = Self;
    type SerializeMap = Unused;
    type SerializeTupleStruct = Unused;
    type SerializeTupleVariant = Unused;
    type SerializeStructVariant = Unused;

    values! {
        serialize_bool(=> value: bool) |json| json.0.push_str(if value { "true," } else { "false," });
        serialize_u32(=> value: u32) |json| json.number(value.into());
        serialize_u64(=> value: u64) |json| json.number(value as i64);
        serialize_i64(=> value: i64) |json| json.number(value);
        serialize_str(=> value: &str) |json| json.quote(value, ',');
        serialize_unit_variant(Name, u32 => value: Name) |json| json.quote(value, ',');
    }

    #[inline(never)]
    fn serialize_none(self) -> Written {
        self.0.push_str("null,");
        Ok(())
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Written {
        value.serialize(self)
    }

    fn serialize_seq(self, _: Option<usize>) -> Written<Self> {
        Ok(self.open('['))
    }

    fn serialize_tuple(self, _: usize) -> Written<Self> {
        Ok(self.open('['))
    }

    fn serialize_struct(self, _: Name, _: usize) -> Written<Self> {
        Ok(self.open('{'))
    }

    unused! {
        serialize_i8(i8) -> ();
        serialize_i16(i16) -> ();
        serialize_i32(i32) -> ();
        serialize_u8(u8) -> ();
        serialize_u16(u16) -> ();
        serialize_f32(f32) -> ();
        serialize_f64(f64) -> ();
        serialize_char(char) -> ();
        serialize_bytes(&[u8]) -> ();
        serialize_unit() -> ();
        serialize_unit_struct(Name) -> ();
        serialize_newtype_struct<T>(Name, &T) -> ();
        serialize_newtype_variant<T>(Name, u32, Name, &T) -> ();
        serialize_map(Option<usize>) -> Unused;
        serialize_tuple_struct(Name, usize) -> Unused;
        serialize_tuple_variant(Name, u32, Name, usize) -> Unused;
        serialize_struct_variant(Name, u32, Name, usize) -> Unused;
    }
}

macro_rules! lists {
    ($($list:ident),+) => {$(
        impl ser::$list for &mut Json {
            type Ok = ();
            type Error = Never;

            fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Written {
                value.serialize(&mut **self)
            }

            fn end(self) -> Written {
                self.close(']');
                Ok(())
            }
        }
    )+};
}

lists!(SerializeSeq, SerializeTuple);

impl ser::SerializeStruct for &mut Json {
    type Ok = ();
    type Error = Never;

    fn serialize_field<T: Serialize + ?Sized>(&mut self, name: Name, value: &T) -> Written {
        self.key(name);
        value.serialize(&mut **self)
    }

    fn end(self) -> Written {
        self.close('}');
        Ok(())
    }
}
