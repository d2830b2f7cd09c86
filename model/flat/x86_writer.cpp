#include "model/flat/x86_writer.h"

#include "model/flat/registers.h"

#include <asmjit/x86.h>

namespace steelyard::flat {
namespace {

namespace x86 = asmjit::x86;
namespace Inst = x86::Inst; // NOLINT(readability-identifier-naming): asmjit's own name.
using x86::CondCode;
using x86::rax;
using x86::rcx;
using x86::xmm0;
using x86::xmm1;

// Those four are for the work of one step. These four last for the whole run.
constexpr x86::Gp memoryStart = x86::rbx;
constexpr x86::Gp addressLimit = x86::r15;
constexpr x86::Gp hostPointer = x86::rbp;
/// The sum of all that must be finite, which is not finite once one of them is not. So each check is one addition, and
/// the sum is tested before anything else can see the results.
constexpr x86::Xmm finiteSum = x86::xmm15;
constexpr std::array wholeRegisters{2, 6, 7, 8, 9, 10, 11, 12, 13, 14};
constexpr std::array numberRegisters{2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14};

int callHost(Host* host, int number) {
    return host->callOut(number) ? 1 : 0;
}

double callFunction(int op, double a, double b) {
    return applyArithmetic(static_cast<Op>(op), a, b);
}

/// Where this system passes the arguments of such a function.
template <typename Result, typename... Arguments>
asmjit::FuncDetail conventionOf(Result (* /*function*/)(Arguments...)) {
    asmjit::FuncDetail detail;
    detail.init(asmjit::FuncSignatureT<Result, Arguments...>(asmjit::CallConvId::kHost), asmjit::Environment::host());
    return detail;
}

/// A routine returns 1 in eax, or 0 to give up, and may change every register but the lasting ones.
class X86Writer final : private asmjit::ErrorHandler {
public:
    X86Writer(const Code& code, asmjit::CodeHolder& holder)
        : m_code(code), m_out(&holder), m_registers(assignRegisters(code, wholeRegisters, numberRegisters)) {
        m_out.setErrorHandler(this);
    }

    bool write() {
        for (std::size_t routine = 0; routine < m_code.routines.size(); ++routine)
            m_routines.push_back(m_out.newLabel());
        writeEntry();
        for (std::size_t routine = 0; routine < m_code.routines.size(); ++routine)
            writeRoutine(m_code.routines[routine], m_routines[routine]);
        m_out.align(asmjit::AlignMode::kData, 16);
        for (const auto& [bits, label] : m_masks) {
            m_out.bind(label);
            m_out.embedUInt64(bits, 2);
        }
        return !m_hasFailed;
    }

private:
    void handleError(asmjit::Error /*error*/, const char* /*message*/, asmjit::BaseEmitter* /*origin*/) override {
        m_hasFailed = true;
    }

    void writeEntry() {
        const asmjit::FuncDetail detail = conventionOf(X86Entry());
        asmjit::FuncFrame frame;
        frame.init(detail);
        frame.setDirtyRegs(asmjit::RegGroup::kGp, 0xffffU & ~(1U << x86::Gp::kIdSp));
        frame.setDirtyRegs(asmjit::RegGroup::kVec, 0xffffU);
        frame.setFuncCalls();
        frame.setCallStackAlignment(16);
        asmjit::FuncArgsAssignment arguments(&detail);
        arguments.assignAll(memoryStart, addressLimit, hostPointer);
        m_hasFailed = arguments.updateFuncFrame(frame) != asmjit::kErrorOk || frame.finalize() != asmjit::kErrorOk;
        m_out.emitProlog(frame);
        m_out.emitArgsAssignment(frame, arguments);
        m_out.xorps(finiteSum, finiteSum);
        m_out.call(m_routines.back());
        testFiniteSum();
        m_out.mov(x86::ecx, 0);
        m_out.cmovp(x86::eax, x86::ecx);
        m_out.emitEpilog(frame);
    }

    void writeRoutine(const Routine& routine, const asmjit::Label& start) {
        // With the return address, this keeps the stack aligned and leaves a callee the room that it may use.
        const int frame =
            std::ranges::any_of(routine.steps, &Step::calls) ? 8 + m_hostCall.callConv().spillZoneSize() : 0;
        m_labels.assign(routine.labels, {});
        m_givingUp = m_out.newLabel();
        m_out.align(asmjit::AlignMode::kCode, 16);
        m_out.bind(start);
        if (frame > 0)
            m_out.sub(x86::rsp, frame);
        const auto leave = [&](int result) {
            m_out.mov(x86::eax, result);
            if (frame > 0)
                m_out.add(x86::rsp, frame);
            m_out.ret();
        };
        for (int position = 0; position < std::ssize(routine.steps); ++position) {
            const Step& step = routine.steps[position];
            if (step.op == Opcode::Return)
                leave(1);
            else if (step.calls())
                writeCall(step, routine.keptOverCall.at(position));
            else
                writeStep(step);
        }
        m_out.bind(m_givingUp);
        leave(0);
    }

    void writeStep(const Step& step) {
        switch (step.op) {
        case Opcode::Add:
            return onNumbers(Inst::kIdAddsd, step.target, step.a, step.b);
        case Opcode::Subtract:
            return onNumbers(Inst::kIdSubsd, step.target, step.a, step.b);
        case Opcode::Multiply:
            return onNumbers(Inst::kIdMulsd, step.target, step.a, step.b);
        case Opcode::Divide:
            return onNumbers(Inst::kIdDivsd, step.target, step.a, step.b);
        // The processor keeps its second operand in a tie, and C++ its first.
        case Opcode::Min:
            return onNumbers(Inst::kIdMinsd, step.target, step.b, step.a);
        case Opcode::Max:
            return onNumbers(Inst::kIdMaxsd, step.target, step.b, step.a);
        case Opcode::Abs:
        case Opcode::Floor:
        case Opcode::Ceil:
        case Opcode::Trunc:
        case Opcode::Round:
        case Opcode::Sqrt:
            return onOneNumber(step);
        case Opcode::ToWhole:
            m_out.emit(Inst::kIdCvttsd2si, rax, sourceOf(step.a));
            return put(step.target, rax);
        case Opcode::AddWhole:
            return onWholes(Inst::kIdAdd, step);
        case Opcode::SubtractWhole:
            return onWholes(Inst::kIdSub, step);
        case Opcode::MultiplyWhole:
            return onWholes(Inst::kIdImul, step);
        case Opcode::And:
            return onWholes(Inst::kIdAnd, step);
        case Opcode::Or:
            return onWholes(Inst::kIdOr, step);
        case Opcode::Xor:
            return onWholes(Inst::kIdXor, step);
        case Opcode::MinWhole:
        case Opcode::MaxWhole:
            return writeExtreme(step);
        case Opcode::ShiftRight:
            m_out.shr(copied(step.a, rax), step.argument);
            return put(step.target, rax);
        case Opcode::Mix:
            return writeMix(step);
        case Opcode::Unit:
        case Opcode::ToNumber:
            return writeToNumber(step);
        case Opcode::Compare:
            return writeCompare(step);
        case Opcode::Select:
            return writeSelect(step);
        case Opcode::Move:
            return move(homeOf(step.target), step.a);
        case Opcode::Load:
            return writeLoad(step);
        case Opcode::Store:
            return move(checkedCell(inRegister(step.a, rcx), step.argument), step.b);
        case Opcode::Scan:
            return writeScan(step);
        case Opcode::RequireFinite:
            m_out.emit(Inst::kIdAddsd, finiteSum, homeOf(step.a));
            return;
        case Opcode::Label:
            m_out.bind(labelOf(step.argument));
            return;
        case Opcode::Jump:
        case Opcode::GiveUp:
            m_out.jmp(labelOf(step.op == Opcode::Jump ? step.argument : givingUp));
            return;
        case Opcode::Branch:
            return writeBranch(step);
        case Opcode::Function:
        case Opcode::Call:
        case Opcode::CallOut:
        case Opcode::Return:
            break;
        }
    }

    asmjit::Label labelOf(int label) {
        if (label != givingUp && !m_labels[label].isValid())
            m_labels[label] = m_out.newLabel();
        return label == givingUp ? m_givingUp : m_labels[label];
    }

    /// Sixteen aligned bytes among the code, with these bits in both halves.
    x86::Mem maskOf(Bits bits) {
        if (!m_masks.contains(bits))
            m_masks[bits] = m_out.newLabel();
        return x86::ptr(m_masks[bits]);
    }

    int registerOf(Place place) const { return m_registers[static_cast<std::size_t>(place)]; }
    x86::Mem cellOf(Place place) const { return x86::qword_ptr(memoryStart, m_code[place].cell * 8); }

    asmjit::Operand homeOf(Place place) const {
        if (registerOf(place) == noRegister)
            return cellOf(place);
        return m_code[place].isNumber ? asmjit::Operand(x86::xmm(registerOf(place))) : x86::gpq(registerOf(place));
    }

    asmjit::Operand sourceOf(Place place) const {
        const PlaceUse& use = m_code[place];
        const bool isShort = use.kind == PlaceKind::Constant && !use.isNumber && std::in_range<int>(wholeIn(use.bits));
        return isShort ? asmjit::Imm(wholeIn(use.bits)) : homeOf(place);
    }

    /// Between any two of a register, a cell and a whole constant, but not from cell to cell.
    void transfer(const asmjit::Operand& to, const asmjit::Operand& from) {
        const int vectors = int{x86::Reg::isXmm(to)} + int{x86::Reg::isXmm(from)};
        constexpr std::array moves{Inst::kIdMov, Inst::kIdMovq, Inst::kIdMovaps};
        if (to != from)
            m_out.emit(moves[vectors], to, from);
    }

    void move(const asmjit::Operand& to, Place from) {
        const asmjit::Operand source = x86::Reg::isXmm(to) ? homeOf(from) : sourceOf(from);
        if (m_code[from].kind == PlaceKind::Constant && m_code[from].bits == 0 && to.isMem())
            transfer(to, asmjit::Imm(0));
        else
            transfer(to, to.isMem() && source.isMem() ? copied(from, rax) : source);
    }

    void put(Place place, const asmjit::Operand& from) { transfer(homeOf(place), from); }

    template <typename Register>
    Register copied(Place place, const Register& to) {
        move(to, place);
        return to;
    }

    template <typename Register>
    Register inRegister(Place place, const Register& spare) {
        return registerOf(place) == noRegister ? copied(place, spare) : Register(registerOf(place));
    }

    /// The target's own register, unless it has none or an operand that is still to be read is there.
    template <typename Register>
    Register workFor(Place target, Place later, const Register& spare) const {
        const bool isFree =
            registerOf(target) != noRegister && (later == Place::None || homeOf(later) != homeOf(target));
        return isFree ? Register(registerOf(target)) : spare;
    }

    void onNumbers(asmjit::InstId instruction, Place target, Place first, Place second) {
        const x86::Xmm work = copied(first, workFor(target, second, xmm0));
        m_out.emit(instruction, work, homeOf(second));
        put(target, work);
    }

    void onOneNumber(const Step& step) {
        constexpr Bits sign = Bits{1} << 63;
        const x86::Xmm work = copied(step.a, workFor(step.target, Place::None, xmm0));
        if (step.op == Opcode::Round) { // Halves go away from zero, for which the processor has no mode.
            m_out.movaps(xmm1, work);
            m_out.andpd(xmm1, maskOf(sign));
            m_out.orpd(xmm1, maskOf(std::bit_cast<Bits>(std::nextafter(0.5, 0.0))));
            m_out.addsd(work, xmm1);
        }
        x86::RoundImm mode = step.op == Opcode::Floor ? x86::RoundImm::kDown : x86::RoundImm::kTrunc;
        if (step.op == Opcode::Ceil)
            mode = x86::RoundImm::kUp;
        if (step.op == Opcode::Abs)
            m_out.andpd(work, maskOf(~sign));
        else if (step.op == Opcode::Sqrt)
            m_out.sqrtsd(work, work);
        else
            m_out.roundsd(work, work, mode | x86::RoundImm::kSuppress);
        put(step.target, work);
    }

    void onWholes(asmjit::InstId instruction, const Step& step) {
        if (step.target == step.a && instruction != Inst::kIdImul && !sourceOf(step.b).isMem()) {
            m_out.emit(instruction, homeOf(step.a), sourceOf(step.b));
            return;
        }
        const x86::Gp work = copied(step.a, workFor(step.target, step.b, rax));
        m_out.emit(instruction, work, sourceOf(step.b));
        put(step.target, work);
    }

    void writeExtreme(const Step& step) {
        const x86::Gp work = copied(step.a, workFor(step.target, step.b, rax));
        const x86::Gp other = inRegister(step.b, rcx);
        m_out.cmp(work, other);
        m_out.cmov(step.op == Opcode::MinWhole ? CondCode::kG : CondCode::kL, work, other);
        put(step.target, work);
    }

    void writeMix(const Step& step) {
        m_out.emit(Inst::kIdAdd, copied(step.a, rax), sourceOf(step.b));
        for (const auto& [shift, factor] : RandomStream::mixing) {
            m_out.mov(rcx, rax);
            m_out.shr(rcx, shift);
            m_out.xor_(rax, rcx);
            if (factor != 1)
                m_out.imul(rax, maskOf(factor));
        }
        put(step.target, rax);
    }

    void writeToNumber(const Step& step) {
        const x86::Xmm work = workFor(step.target, Place::None, xmm0);
        copied(step.a, rax);
        if (step.op == Opcode::Unit)
            m_out.shr(rax, RandomStream::spareBits);
        m_out.xorps(work, work); // Or the conversion would wait for what the register held.
        m_out.cvtsi2sd(work, rax);
        if (step.op == Opcode::Unit)
            m_out.mulsd(work, maskOf(std::bit_cast<Bits>(RandomStream::unitOf(Bits{1} << RandomStream::spareBits))));
        put(step.target, work);
    }

    /// Compares, and gives the condition under which the test holds. That is not enough for equal numbers.
    CondCode setFlags(const Step& step) {
        using enum CondCode;
        // Numbers are compared the other way round, since "above" fails for what is not a number.
        constexpr std::array conditions{kE, kNE, kA, kAE, kBE, kB, kE, kNE, kL, kLE};
        const CondCode condition = conditions[static_cast<std::size_t>(step.test)];
        if (step.test < Test::EqualWhole) {
            m_out.emit(Inst::kIdUcomisd, inRegister(step.b, xmm0), homeOf(step.a));
        } else if (sourceOf(step.a).isImm() && !sourceOf(step.b).isImm()) {
            m_out.emit(Inst::kIdCmp, homeOf(step.b), sourceOf(step.a));
            return x86::reverseCond(condition);
        } else {
            const asmjit::Operand second = sourceOf(step.b);
            m_out.emit(Inst::kIdCmp, second.isMem() ? inRegister(step.a, rax) : homeOf(step.a), second);
        }
        return condition;
    }

    void writeBranch(const Step& step) {
        const CondCode condition = setFlags(step);
        const asmjit::Label label = labelOf(step.argument);
        const asmjit::Label past = step.test == Test::Equal ? m_out.newLabel() : label;
        if (step.test <= Test::NotEqual)
            m_out.jp(past);
        m_out.j(condition, label);
        if (step.test == Test::Equal)
            m_out.bind(past);
    }

    void writeCompare(const Step& step) {
        if (step.test <= Test::NotEqual) {
            const x86::CmpImm predicate = step.test == Test::Equal ? x86::CmpImm::kEQ : x86::CmpImm::kNEQ;
            m_out.emit(Inst::kIdCmpsd, copied(step.a, xmm0), homeOf(step.b), asmjit::Imm(predicate));
            m_out.movd(x86::ecx, xmm0);
            m_out.and_(x86::ecx, 1);
        } else {
            m_out.xor_(x86::ecx, x86::ecx);
            m_out.set(setFlags(step), x86::cl);
        }
        put(step.target, rcx);
    }

    void writeSelect(const Step& step) {
        copied(step.a, rax);
        copied(step.b, rcx);
        m_out.emit(Inst::kIdCmp, homeOf(step.c), asmjit::Imm(0));
        m_out.cmovz(rax, rcx);
        put(step.target, rax);
    }

    x86::Mem checkedCell(const x86::Gp& address, int offset) {
        m_out.cmp(address, addressLimit);
        m_out.jae(m_givingUp);
        return x86::qword_ptr(memoryStart, address, 3, offset * 8);
    }

    void writeLoad(const Step& step) {
        const x86::Mem cell = checkedCell(inRegister(step.a, rcx), step.argument);
        const asmjit::Operand work = registerOf(step.target) == noRegister ? asmjit::Operand(rax) : homeOf(step.target);
        transfer(work, cell);
        put(step.target, work);
    }

    void writeScan(const Step& step) {
        const asmjit::Label again = m_out.newLabel();
        const x86::Gp bits = inRegister(step.b, rcx);
        m_out.sub(copied(step.a, rax), step.argument);
        m_out.bind(again);
        m_out.add(rax, step.argument);
        m_out.cmp(checkedCell(rax, 0), bits);
        m_out.jb(again);
        put(step.target, rax);
    }

    void writeCall(const Step& step, const std::vector<Place>& kept) {
        const auto argument = [](const asmjit::FuncDetail& detail, int index) { return detail.arg(index).regId(); };
        for (const Place place : kept)
            transfer(cellOf(place), homeOf(place));
        if (step.op == Opcode::Function) {
            copied(step.a, rax);
            copied(step.b == Place::None ? step.a : step.b, rcx);
            m_out.movq(x86::xmm(argument(m_functionCall, 1)), rax);
            m_out.movq(x86::xmm(argument(m_functionCall, 2)), rcx);
            m_out.mov(x86::gpd(argument(m_functionCall, 0)), step.argument);
            callAt(&callFunction);
            put(step.target, x86::xmm(m_functionCall.ret().regId()));
        } else {
            if (step.op == Opcode::Call) {
                m_out.call(m_routines[step.argument]);
            } else {
                m_out.mov(x86::gpq(argument(m_hostCall, 0)), hostPointer);
                m_out.mov(x86::gpd(argument(m_hostCall, 1)), step.argument);
                callAt(&callHost);
            }
            m_out.test(x86::eax, x86::eax);
            m_out.jz(m_givingUp);
        }
        for (const Place place : kept)
            transfer(homeOf(place), cellOf(place));
    }

    template <typename Function>
    void callAt(Function* function) {
        testFiniteSum();
        m_out.jp(m_givingUp);
        m_out.mov(rax, std::bit_cast<std::uintptr_t>(function));
        m_out.call(rax);
        m_out.xorps(finiteSum, finiteSum);
    }

    /// Sets the parity flag if it is not finite.
    void testFiniteSum() {
        m_out.subsd(finiteSum, finiteSum);
        m_out.ucomisd(finiteSum, finiteSum);
    }

    const Code& m_code;
    x86::Assembler m_out;
    std::vector<int> m_registers; ///< By place.
    asmjit::FuncDetail m_hostCall = conventionOf(&callHost);
    asmjit::FuncDetail m_functionCall = conventionOf(&callFunction);
    std::vector<asmjit::Label> m_routines;
    std::vector<asmjit::Label> m_labels; ///< Of the routine that is being written.
    asmjit::Label m_givingUp;
    std::map<Bits, asmjit::Label> m_masks;
    bool m_hasFailed = false;
};

} // namespace

bool writeX86(const Code& code, asmjit::CodeHolder& holder) {
    return X86Writer(code, holder).write();
}

} // namespace steelyard::flat
