#include "model/flat/propagation.h"

#include "model/flat/knowledge.h"

#include <QVarLengthArray>

namespace steelyard::flat {
namespace {

/// What holds at one point of a routine.
class Relations {
public:
    explicit Relations(const Code& code) : m_code(&code) {}

    /// A place that is known to be equal to it, or itself.
    Place sourceOf(Place place) const {
        const auto copy =
            std::ranges::find_if(m_all, [place](const Relation& it) { return it.isCopy && it.a == place; });
        return copy == m_all.end() ? place : copy->b;
    }

    std::optional<bool> outcomeOf(const Step& comparison) const {
        const Relation asked = relationOf(comparison);
        if (isConstant(asked.a) && isConstant(asked.b))
            return passes(asked.test, (*m_code)[asked.a].bits, (*m_code)[asked.b].bits);
        const Relation opposite = relationOf(negated(comparison));
        const Place open = isConstant(asked.a) ? asked.b : asked.a;
        ValueSet values = ValueSet::any();
        for (const Relation& known : m_all) {
            if (known == asked || known == opposite)
                return known == asked;
            values = values & valuesAllowedBy(known, open);
        }
        if ((values & valuesAllowedBy(asked, open)).isEmpty())
            return false;
        return (values & valuesAllowedBy(opposite, open)).isEmpty() ? std::optional(true) : std::nullopt;
    }

    void noteHeld(const Step& comparison) {
        const Relation held = relationOf(comparison);
        if (held.test != Test::EqualWhole || !isConstant(held.b)) {
            add(held);
            return;
        }
        for (Relation& known : m_all)
            known.b = known.isCopy && known.b == held.a ? held.b : known.b;
        add({true, Test::Equal, held.a, held.b});
    }

    /// For any step but a branch.
    void notePassed(const Step& step) {
        if (step.op == Opcode::Call || step.op == Opcode::CallOut || step.op == Opcode::Store)
            forgetIf([this](Place place) { return (*m_code)[place].kind == PlaceKind::State; });
        if (step.target == Place::None)
            return;
        const Place source = step.op == Opcode::Move ? sourceOf(step.a) : step.target;
        forgetIf([&step](Place place) { return place == step.target; });
        if (source != step.target)
            add({true, Test::Equal, step.target, source});
    }

    void keepOnly(const std::vector<Place>& locals) {
        const auto isDead = [&](Place place) {
            return (*m_code)[place].isLocal() && std::ranges::find(locals, place) == locals.end();
        };
        m_all.removeIf([&](const Relation& it) { return isDead(it.a) || (!it.isCopy && isDead(it.b)); });
    }

    void meet(const Relations& other) {
        m_all.removeIf([&other](const Relation& it) { return !other.m_all.contains(it); });
    }

private:
    struct Relation {
        bool isCopy = false;
        Test test = Test::Equal;
        Place a = Place::None;
        Place b = Place::None;

        bool operator==(const Relation&) const = default;
    };

    /// Each step looks through them all, so the oldest give way.
    static constexpr qsizetype mostRelations = 24;

    bool isConstant(Place place) const { return (*m_code)[place].kind == PlaceKind::Constant; }
    Relation relationOf(const Step& step) const { return {false, step.test, sourceOf(step.a), sourceOf(step.b)}; }

    ValueSet valuesAllowedBy(const Relation& relation, Place place) const {
        const Place other = relation.a == place ? relation.b : relation.a;
        if (relation.test < Test::EqualWhole || (relation.a != place && relation.b != place) || !isConstant(other))
            return ValueSet::any();
        return ValueSet::any().passing(relation.test, wholeIn((*m_code)[other].bits), relation.a == place);
    }

    void add(const Relation& relation) {
        if (m_all.size() == mostRelations)
            m_all.remove(0);
        m_all.push_back(relation);
    }

    template <typename IsGone>
    void forgetIf(const IsGone& isGone) {
        m_all.removeIf([&](const Relation& it) { return isGone(it.a) || isGone(it.b); });
    }

    const Code* m_code;
    QVarLengthArray<Relation, mostRelations> m_all;
};

/// In the new steps, each label is named after the position of the old step that it stands before.
class Propagation {
public:
    Propagation(Code& code, const Routine& routine, const std::vector<std::vector<Place>>& liveAtLabels)
        : m_code(code),
          m_old(routine.steps),
          m_liveAtLabels(liveAtLabels),
          m_positions(routine.labels),
          m_isLoopHead(m_old.size()),
          m_labels(static_cast<int>(m_old.size())) {
        for (int position = 0; position < std::ssize(m_old); ++position) {
            if (const Step& step = m_old[position]; step.op == Opcode::Label)
                m_positions[step.argument] = position;
        }
        for (int position = 0; position < std::ssize(m_old); ++position) {
            if (const Step& step = m_old[position]; step.goesToLabel() && m_positions[step.argument] < position)
                m_isLoopHead[m_positions[step.argument]] = true;
        }
    }

    Routine run() {
        std::optional<Relations> known{Relations(m_code)};
        for (int position = 0; position < std::ssize(m_old); ++position) {
            const Step& step = m_old[position];
            if (known && step.op == Opcode::Label)
                goTo(position, *std::exchange(known, std::nullopt));
            arriveAt(position, known);
            if (!known || step.op == Opcode::Label)
                continue;
            if (step.op == Opcode::Branch || step.op == Opcode::Jump) {
                if (!branch(simplified(step, *known), position, *known))
                    known.reset();
                continue;
            }
            pass(step, *known, m_new);
            if (!step.goesOn())
                known.reset();
        }
        return {std::move(m_new), m_labels};
    }

private:
    void arriveAt(int position, std::optional<Relations>& known) {
        const auto arrivals = m_arrivals.extract(position);
        if (!arrivals && !m_isLoopHead[position])
            return;
        if (m_isLoopHead[position])
            known.emplace(m_code);
        else if (known)
            known->meet(arrivals.mapped());
        else
            known = arrivals.mapped();
        m_new.push_back({.op = Opcode::Label, .argument = position});
    }

    Place constant(Bits bits, bool isNumber) {
        const auto [known, isNew] =
            m_code.constants[isNumber ? 1 : 0].try_emplace(bits, static_cast<Place>(m_code.places.size()));
        if (isNew)
            m_code.places.push_back({PlaceKind::Constant, isNumber, m_code.cells++, bits});
        return known->second;
    }

    Step simplified(Step step, const Relations& known) {
        const auto isConstant = [this](Place place) {
            return place == Place::None || m_code[place].kind == PlaceKind::Constant;
        };
        const auto bitsOf = [this](Place place) { return place == Place::None ? 0 : m_code[place].bits; };
        // State is read again and not kept in a local, which would take a register for longer.
        for (Place* place : {&step.a, &step.b, &step.c}) {
            if (const Place source = known.sourceOf(*place);
                source != *place && (m_code[*place].isLocal() || isConstant(source)))
                *place = source;
        }
        const auto moveOf = [&step](Place value) {
            return Step{.op = Opcode::Move, .target = step.target, .a = value};
        };
        if (step.op <= Opcode::ToNumber && isConstant(step.a) && isConstant(step.b))
            return moveOf(constant(calculate(step.op, bitsOf(step.a), bitsOf(step.b), step.argument),
                                   m_code[step.target].isNumber));
        if (step.op == Opcode::Select && isConstant(step.c))
            return moveOf(bitsOf(step.c) != 0 ? step.a : step.b);
        if (const std::optional<bool> outcome = step.op == Opcode::Compare ? known.outcomeOf(step) : std::nullopt)
            return moveOf(constant(*outcome ? 1 : 0, false));
        return step;
    }

    template <typename Steps>
    void pass(const Step& old, Relations& known, Steps& out) {
        const Step step = simplified(old, known);
        if (step.op == Opcode::Move && known.sourceOf(step.target) == known.sourceOf(step.a))
            return;
        known.notePassed(step);
        out.push_back(step);
    }

    /// False if no run goes on to the next step.
    bool branch(Step step, int position, Relations& known) {
        const std::optional<bool> outcome = step.op == Opcode::Jump ? true : known.outcomeOf(step);
        if (outcome == false)
            return true;
        const int landing = step.argument == givingUp ? givingUp : m_positions[step.argument];
        if (landing < position) {
            step.argument = landing;
            m_new.push_back(
                outcome ? Step{.op = landing == givingUp ? Opcode::GiveUp : Opcode::Jump, .argument = landing} : step);
        } else if (outcome) {
            goTo(landing, known);
        } else {
            // What it carries along is written behind the opposite branch. If that is nothing, tidying joins the two.
            const int past = m_labels++;
            Relations taken = known;
            taken.noteHeld(step);
            m_new.push_back(negated(step));
            m_new.back().argument = past;
            goTo(landing, taken);
            m_new.push_back({.op = Opcode::Label, .argument = past});
        }
        if (!outcome)
            known.noteHeld(negated(step));
        return !outcome;
    }

    /// Goes on from there through moves, which it repeats here, for as long as that decides further branches.
    void goTo(int position, Relations known) {
        constexpr qsizetype mostRepeated = 12;
        known.keepOnly(m_liveAtLabels[m_old[position].argument]);
        Relations ahead = known;
        QVarLengthArray<Step, mostRepeated> moves;
        for (int next = position; !m_isLoopHead[next] && moves.size() < mostRepeated;) {
            const Step& step = m_old[next++];
            if (step.op <= Opcode::Move && simplified(step, ahead).op == Opcode::Move) {
                pass(step, ahead, moves);
                continue;
            }
            if (step.op == Opcode::Label)
                continue;
            std::optional<bool> outcome = step.op == Opcode::Branch ? ahead.outcomeOf(step) : std::nullopt;
            outcome = step.op == Opcode::Jump ? true : outcome;
            if (!outcome || (*outcome && (step.argument == givingUp || m_positions[step.argument] < next)))
                break;
            position = next = *outcome ? m_positions[step.argument] : next;
            m_new.insert(m_new.end(), moves.begin(), moves.end());
            moves.clear();
            known = ahead;
        }
        while (m_old[position].op == Opcode::Label && !m_isLoopHead[position])
            ++position;
        m_new.push_back({.op = Opcode::Jump, .argument = position});
        if (const auto [earlier, isFirst] = m_arrivals.try_emplace(position, known); !isFirst)
            earlier->second.meet(known);
    }

    Code& m_code;
    const std::vector<Step>& m_old;
    const std::vector<std::vector<Place>>& m_liveAtLabels;
    std::vector<int> m_positions;   ///< By old label.
    std::vector<bool> m_isLoopHead; ///< By position.
    std::map<int, Relations> m_arrivals;
    std::vector<Step> m_new;
    int m_labels;
};

} // namespace

void propagate(Code& code, Routine& routine, const std::vector<std::vector<Place>>& liveAtLabels) {
    routine = Propagation(code, routine, liveAtLabels).run();
}

} // namespace steelyard::flat
