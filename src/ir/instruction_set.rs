//! The table that defines the instruction set.
//!
//! The opcode enum, text format, verifier, WebAssembly mapping and interpreter all expand it.

/// Invokes the macro `$consumer` with the table.
///
/// A row is: variant, name, immediates, argument types, result types, effect, and for a load or
/// store the type in memory. Variants that WebAssembly also has are named as in `wasmparser`.
macro_rules! with_instruction_set {
    ($consumer:ident) => {
        $consumer! {
            unary {
                I32Eqz            "i32.eqz"              []            [I32]             [I32]     Pure;
                I32Clz            "i32.clz"              []            [I32]             [I32]     Pure;
                I32Ctz            "i32.ctz"              []            [I32]             [I32]     Pure;
                I32Popcnt         "i32.popcnt"           []            [I32]             [I32]     Pure;
                I32Extend8S       "i32.extend8_s"        []            [I32]             [I32]     Pure;
                I32Extend16S      "i32.extend16_s"       []            [I32]             [I32]     Pure;
                I64Eqz            "i64.eqz"              []            [I64]             [I32]     Pure;
                I64Clz            "i64.clz"              []            [I64]             [I64]     Pure;
                I64Ctz            "i64.ctz"              []            [I64]             [I64]     Pure;
                I64Popcnt         "i64.popcnt"           []            [I64]             [I64]     Pure;
                I64Extend8S       "i64.extend8_s"        []            [I64]             [I64]     Pure;
                I64Extend16S      "i64.extend16_s"       []            [I64]             [I64]     Pure;
                I64Extend32S      "i64.extend32_s"       []            [I64]             [I64]     Pure;
                F32Abs            "f32.abs"              []            [F32]             [F32]     Pure;
                F32Neg            "f32.neg"              []            [F32]             [F32]     Pure;
                F32Ceil           "f32.ceil"             []            [F32]             [F32]     Pure;
                F32Floor          "f32.floor"            []            [F32]             [F32]     Pure;
                F32Trunc          "f32.trunc"            []            [F32]             [F32]     Pure;
                F32Nearest        "f32.nearest"          []            [F32]             [F32]     Pure;
                F32Sqrt           "f32.sqrt"             []            [F32]             [F32]     Pure;
                F64Abs            "f64.abs"              []            [F64]             [F64]     Pure;
                F64Neg            "f64.neg"              []            [F64]             [F64]     Pure;
                F64Ceil           "f64.ceil"             []            [F64]             [F64]     Pure;
                F64Floor          "f64.floor"            []            [F64]             [F64]     Pure;
                F64Trunc          "f64.trunc"            []            [F64]             [F64]     Pure;
                F64Nearest        "f64.nearest"          []            [F64]             [F64]     Pure;
                F64Sqrt           "f64.sqrt"             []            [F64]             [F64]     Pure;
                I32WrapI64        "i32.wrap_i64"         []            [I64]             [I32]     Pure;
                I64ExtendI32S     "i64.extend_i32_s"     []            [I32]             [I64]     Pure;
                I64ExtendI32U     "i64.extend_i32_u"     []            [I32]             [I64]     Pure;
                F32DemoteF64      "f32.demote_f64"       []            [F64]             [F32]     Pure;
                F64PromoteF32     "f64.promote_f32"      []            [F32]             [F64]     Pure;
                I32TruncF32S      "i32.trunc_f32_s"      []            [F32]             [I32]     Traps;
                I32TruncF32U      "i32.trunc_f32_u"      []            [F32]             [I32]     Traps;
                I32TruncF64S      "i32.trunc_f64_s"      []            [F64]             [I32]     Traps;
                I32TruncF64U      "i32.trunc_f64_u"      []            [F64]             [I32]     Traps;
                I64TruncF32S      "i64.trunc_f32_s"      []            [F32]             [I64]     Traps;
                I64TruncF32U      "i64.trunc_f32_u"      []            [F32]             [I64]     Traps;
                I64TruncF64S      "i64.trunc_f64_s"      []            [F64]             [I64]     Traps;
                I64TruncF64U      "i64.trunc_f64_u"      []            [F64]             [I64]     Traps;
                I32TruncSatF32S   "i32.trunc_sat_f32_s"  []            [F32]             [I32]     Pure;
                I32TruncSatF32U   "i32.trunc_sat_f32_u"  []            [F32]             [I32]     Pure;
                I32TruncSatF64S   "i32.trunc_sat_f64_s"  []            [F64]             [I32]     Pure;
                I32TruncSatF64U   "i32.trunc_sat_f64_u"  []            [F64]             [I32]     Pure;
                I64TruncSatF32S   "i64.trunc_sat_f32_s"  []            [F32]             [I64]     Pure;
                I64TruncSatF32U   "i64.trunc_sat_f32_u"  []            [F32]             [I64]     Pure;
                I64TruncSatF64S   "i64.trunc_sat_f64_s"  []            [F64]             [I64]     Pure;
                I64TruncSatF64U   "i64.trunc_sat_f64_u"  []            [F64]             [I64]     Pure;
                F32ConvertI32S    "f32.convert_i32_s"    []            [I32]             [F32]     Pure;
                F32ConvertI32U    "f32.convert_i32_u"    []            [I32]             [F32]     Pure;
                F32ConvertI64S    "f32.convert_i64_s"    []            [I64]             [F32]     Pure;
                F32ConvertI64U    "f32.convert_i64_u"    []            [I64]             [F32]     Pure;
                F64ConvertI32S    "f64.convert_i32_s"    []            [I32]             [F64]     Pure;
                F64ConvertI32U    "f64.convert_i32_u"    []            [I32]             [F64]     Pure;
                F64ConvertI64S    "f64.convert_i64_s"    []            [I64]             [F64]     Pure;
                F64ConvertI64U    "f64.convert_i64_u"    []            [I64]             [F64]     Pure;
                I32ReinterpretF32 "i32.reinterpret_f32"  []            [F32]             [I32]     Pure;
                I64ReinterpretF64 "i64.reinterpret_f64"  []            [F64]             [I64]     Pure;
                F32ReinterpretI32 "f32.reinterpret_i32"  []            [I32]             [F32]     Pure;
                F64ReinterpretI64 "f64.reinterpret_i64"  []            [I64]             [F64]     Pure;
            }
            binary {
                I32Add            "i32.add"              []            [I32 I32]         [I32]     Pure;
                I32Sub            "i32.sub"              []            [I32 I32]         [I32]     Pure;
                I32Mul            "i32.mul"              []            [I32 I32]         [I32]     Pure;
                I32DivS           "i32.div_s"            []            [I32 I32]         [I32]     Traps;
                I32DivU           "i32.div_u"            []            [I32 I32]         [I32]     Traps;
                I32RemS           "i32.rem_s"            []            [I32 I32]         [I32]     Traps;
                I32RemU           "i32.rem_u"            []            [I32 I32]         [I32]     Traps;
                I32And            "i32.and"              []            [I32 I32]         [I32]     Pure;
                I32Or             "i32.or"               []            [I32 I32]         [I32]     Pure;
                I32Xor            "i32.xor"              []            [I32 I32]         [I32]     Pure;
                I32Shl            "i32.shl"              []            [I32 I32]         [I32]     Pure;
                I32ShrS           "i32.shr_s"            []            [I32 I32]         [I32]     Pure;
                I32ShrU           "i32.shr_u"            []            [I32 I32]         [I32]     Pure;
                I32Rotl           "i32.rotl"             []            [I32 I32]         [I32]     Pure;
                I32Rotr           "i32.rotr"             []            [I32 I32]         [I32]     Pure;
                I64Add            "i64.add"              []            [I64 I64]         [I64]     Pure;
                I64Sub            "i64.sub"              []            [I64 I64]         [I64]     Pure;
                I64Mul            "i64.mul"              []            [I64 I64]         [I64]     Pure;
                I64DivS           "i64.div_s"            []            [I64 I64]         [I64]     Traps;
                I64DivU           "i64.div_u"            []            [I64 I64]         [I64]     Traps;
                I64RemS           "i64.rem_s"            []            [I64 I64]         [I64]     Traps;
                I64RemU           "i64.rem_u"            []            [I64 I64]         [I64]     Traps;
                I64And            "i64.and"              []            [I64 I64]         [I64]     Pure;
                I64Or             "i64.or"               []            [I64 I64]         [I64]     Pure;
                I64Xor            "i64.xor"              []            [I64 I64]         [I64]     Pure;
                I64Shl            "i64.shl"              []            [I64 I64]         [I64]     Pure;
                I64ShrS           "i64.shr_s"            []            [I64 I64]         [I64]     Pure;
                I64ShrU           "i64.shr_u"            []            [I64 I64]         [I64]     Pure;
                I64Rotl           "i64.rotl"             []            [I64 I64]         [I64]     Pure;
                I64Rotr           "i64.rotr"             []            [I64 I64]         [I64]     Pure;
                F32Add            "f32.add"              []            [F32 F32]         [F32]     Pure;
                F32Sub            "f32.sub"              []            [F32 F32]         [F32]     Pure;
                F32Mul            "f32.mul"              []            [F32 F32]         [F32]     Pure;
                F32Div            "f32.div"              []            [F32 F32]         [F32]     Pure;
                F32Min            "f32.min"              []            [F32 F32]         [F32]     Pure;
                F32Max            "f32.max"              []            [F32 F32]         [F32]     Pure;
                F32Copysign       "f32.copysign"         []            [F32 F32]         [F32]     Pure;
                F64Add            "f64.add"              []            [F64 F64]         [F64]     Pure;
                F64Sub            "f64.sub"              []            [F64 F64]         [F64]     Pure;
                F64Mul            "f64.mul"              []            [F64 F64]         [F64]     Pure;
                F64Div            "f64.div"              []            [F64 F64]         [F64]     Pure;
                F64Min            "f64.min"              []            [F64 F64]         [F64]     Pure;
                F64Max            "f64.max"              []            [F64 F64]         [F64]     Pure;
                F64Copysign       "f64.copysign"         []            [F64 F64]         [F64]     Pure;
            }
            compare {
                I32Eq             "i32.eq"               []            [I32 I32]         [I32]     Pure;
                I32Ne             "i32.ne"               []            [I32 I32]         [I32]     Pure;
                I32LtS            "i32.lt_s"             []            [I32 I32]         [I32]     Pure;
                I32LtU            "i32.lt_u"             []            [I32 I32]         [I32]     Pure;
                I32GtS            "i32.gt_s"             []            [I32 I32]         [I32]     Pure;
                I32GtU            "i32.gt_u"             []            [I32 I32]         [I32]     Pure;
                I32LeS            "i32.le_s"             []            [I32 I32]         [I32]     Pure;
                I32LeU            "i32.le_u"             []            [I32 I32]         [I32]     Pure;
                I32GeS            "i32.ge_s"             []            [I32 I32]         [I32]     Pure;
                I32GeU            "i32.ge_u"             []            [I32 I32]         [I32]     Pure;
                I64Eq             "i64.eq"               []            [I64 I64]         [I32]     Pure;
                I64Ne             "i64.ne"               []            [I64 I64]         [I32]     Pure;
                I64LtS            "i64.lt_s"             []            [I64 I64]         [I32]     Pure;
                I64LtU            "i64.lt_u"             []            [I64 I64]         [I32]     Pure;
                I64GtS            "i64.gt_s"             []            [I64 I64]         [I32]     Pure;
                I64GtU            "i64.gt_u"             []            [I64 I64]         [I32]     Pure;
                I64LeS            "i64.le_s"             []            [I64 I64]         [I32]     Pure;
                I64LeU            "i64.le_u"             []            [I64 I64]         [I32]     Pure;
                I64GeS            "i64.ge_s"             []            [I64 I64]         [I32]     Pure;
                I64GeU            "i64.ge_u"             []            [I64 I64]         [I32]     Pure;
                F32Eq             "f32.eq"               []            [F32 F32]         [I32]     Pure;
                F32Ne             "f32.ne"               []            [F32 F32]         [I32]     Pure;
                F32Lt             "f32.lt"               []            [F32 F32]         [I32]     Pure;
                F32Gt             "f32.gt"               []            [F32 F32]         [I32]     Pure;
                F32Le             "f32.le"               []            [F32 F32]         [I32]     Pure;
                F32Ge             "f32.ge"               []            [F32 F32]         [I32]     Pure;
                F64Eq             "f64.eq"               []            [F64 F64]         [I32]     Pure;
                F64Ne             "f64.ne"               []            [F64 F64]         [I32]     Pure;
                F64Lt             "f64.lt"               []            [F64 F64]         [I32]     Pure;
                F64Gt             "f64.gt"               []            [F64 F64]         [I32]     Pure;
                F64Le             "f64.le"               []            [F64 F64]         [I32]     Pure;
                F64Ge             "f64.ge"               []            [F64 F64]         [I32]     Pure;
            }
            load {
                I32Load           "i32.load"             [Offset]      [I32]             [I32]     Traps u32;
                I64Load           "i64.load"             [Offset]      [I32]             [I64]     Traps u64;
                F32Load           "f32.load"             [Offset]      [I32]             [F32]     Traps u32;
                F64Load           "f64.load"             [Offset]      [I32]             [F64]     Traps u64;
                I32Load8S         "i32.load8_s"          [Offset]      [I32]             [I32]     Traps i8;
                I32Load8U         "i32.load8_u"          [Offset]      [I32]             [I32]     Traps u8;
                I32Load16S        "i32.load16_s"         [Offset]      [I32]             [I32]     Traps i16;
                I32Load16U        "i32.load16_u"         [Offset]      [I32]             [I32]     Traps u16;
                I64Load8S         "i64.load8_s"          [Offset]      [I32]             [I64]     Traps i8;
                I64Load8U         "i64.load8_u"          [Offset]      [I32]             [I64]     Traps u8;
                I64Load16S        "i64.load16_s"         [Offset]      [I32]             [I64]     Traps i16;
                I64Load16U        "i64.load16_u"         [Offset]      [I32]             [I64]     Traps u16;
                I64Load32S        "i64.load32_s"         [Offset]      [I32]             [I64]     Traps i32;
                I64Load32U        "i64.load32_u"         [Offset]      [I32]             [I64]     Traps u32;
            }
            store {
                I32Store          "i32.store"            [Offset]      [I32 I32]         []        Writes u32;
                I64Store          "i64.store"            [Offset]      [I32 I64]         []        Writes u64;
                F32Store          "f32.store"            [Offset]      [I32 F32]         []        Writes u32;
                F64Store          "f64.store"            [Offset]      [I32 F64]         []        Writes u64;
                I32Store8         "i32.store8"           [Offset]      [I32 I32]         []        Writes u8;
                I32Store16        "i32.store16"          [Offset]      [I32 I32]         []        Writes u16;
                I64Store8         "i64.store8"           [Offset]      [I32 I64]         []        Writes u8;
                I64Store16        "i64.store16"          [Offset]      [I32 I64]         []        Writes u16;
                I64Store32        "i64.store32"          [Offset]      [I32 I64]         []        Writes u32;
            }
            other {
                Copy              "copy"                 []            [Polymorphic]            [Polymorphic]    Pure;
                Select            "select"               []            [Polymorphic Polymorphic I32]   [Polymorphic]    Pure;
                Jump              "jump"                 [Label]       []                []        Terminates;
                BrIf              "br_if"                [Label]       [I32]             []        Branches;
                BrUnless          "br_unless"            [Label]       [I32]             []        Branches;
                Switch            "switch"               [Labels]      [I32]             []        Terminates;
                Return            "return"               []            [EnclosingResults]        []        Terminates;
                Unreachable       "unreachable"          []            []                []        Terminates;
                Call              "call"                 [Func]        [Params]          [Results] Calls;
                CallIndirect      "call_indirect"        [Type Table]  [Params I32]      [Results] Calls;
                Throw             "throw"                [Tag]         [Params]          []        Throws;
                ThrowRef          "throw_ref"            []            [ExnRef]          []        Throws;
                ExnIs             "exn.is"               [Tag]         [ExnRef]          [I32]     Traps;
                ExnPayload        "exn.payload"          [Tag]         [ExnRef]          [Params]  Traps;
                GlobalGet         "global.get"           [Global]      []                [ValueType] Reads;
                GlobalSet         "global.set"           [Global]      [ValueType]         []        Writes;
                RefFunc           "ref.func"             [Func]        []                [FuncRef] Pure;
                RefIsNull         "ref.is_null"          []            [AnyRef]          [I32]     Pure;
                MemorySize        "memory.size"          []            []                [I32]     Reads;
                MemoryGrow        "memory.grow"          []            [I32]             [I32]     Writes;
                MemoryFill        "memory.fill"          []            [I32 I32 I32]     []        Writes;
                MemoryCopy        "memory.copy"          []            [I32 I32 I32]     []        Writes;
                MemoryInit        "memory.init"          [Data]        [I32 I32 I32]     []        Writes;
                DataDrop          "data.drop"            [Data]        []                []        Writes;
                TableGet          "table.get"            [Table]       [I32]             [ValueType] Traps;
                TableSet          "table.set"            [Table]       [I32 ValueType]     []        Writes;
                TableIs           "table.is"             [Table Func]  [I32]             [I32]     Reads;
                TableSize         "table.size"           [Table]       []                [I32]     Reads;
                TableGrow         "table.grow"           [Table]       [ValueType I32]     [I32]     Writes;
                TableFill         "table.fill"           [Table]       [I32 ValueType I32] []        Writes;
                TableCopy         "table.copy"           [Table Table] [I32 I32 I32]     []        Writes;
                TableInit         "table.init"           [Table Elem]  [I32 I32 I32]     []        Writes;
                ElemDrop          "elem.drop"            [Elem]        []                []        Writes;
            }
        }
    };
}

pub(crate) use with_instruction_set;
