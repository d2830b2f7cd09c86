// How compiled code leaves something to the engine's plain C++. Both work on the same cells, so only the arguments
// cross.
#pragma once

#include "model/fights/engine/staged_fight.h"

namespace steelyard {
namespace crossing {

/// The type that an argument has on the plain side.
template <typename T>
struct Twin {
    using Type = flat::PlainOf<T>;
};

template <template <typename> typename Struct>
struct Twin<Struct<StagedFight>> {
    using Type = Struct<Fight>;
};

template <typename Argument>
using TwinOf = Twin<std::remove_cvref_t<Argument>>::Type;

template <typename T>
constexpr bool isStruct = requires(T& value) { T::eachField(value, [](auto & ... /*fields*/) {}); };

/// A struct that is not const may be changed by the call.
template <typename Argument>
constexpr bool comesBack =
    isStruct<std::remove_cvref_t<Argument>> && !std::is_const_v<std::remove_reference_t<Argument>>;

template <typename T, typename Visit>
void eachField(T& value, const Visit& visit) {
    if constexpr (isStruct<std::remove_const_t<T>>)
        T::eachField(value, [&visit](auto&... fields) { (visit(fields), ...); });
    else
        visit(value);
}

template <typename T>
T blank(Fight& fight) {
    if constexpr (std::is_same_v<T, Strike<Fight>>)
        return T(fight);
    else
        return T();
}

template <typename First, typename... Rest, typename Call>
void receive(Fight& fight, int first, const Call& call) {
    const flat::Memory memory = fight.memory();
    auto value = blank<TwinOf<First>>(fight);
    int cell = first;
    eachField(value,
              [&]<typename Field>(Field& field) { field = flat::fromBits<flat::PlainOf<Field>>(memory.get(cell++)); });
    const auto withValue = [&](auto&... rest) { call(value, rest...); };
    if constexpr (sizeof...(Rest) == 0)
        withValue();
    else
        receive<Rest...>(fight, cell, withValue);
    if constexpr (comesBack<First>)
        eachField(value, [&](const auto& field) { memory.set(first++, flat::bitsOf(flat::valueOf(field))); });
}

} // namespace crossing

/// Calls a function that is no template, with the fight and the arguments. One that takes a const Fight lets compiled
/// code keep what it knows of the state. It may capture only what belongs to the plan.
template <typename Function, typename... Arguments>
Q_ALWAYS_INLINE auto callDirectly(Fight& fight, const Function& function, Arguments&&... arguments) {
    return function(fight, arguments...);
}

template <typename Function, typename... Arguments>
Q_ALWAYS_INLINE auto callDirectly(const Fight& fight, const Function& function, Arguments&&... arguments) {
    return function(fight, arguments...);
}

template <typename Function, typename... Arguments>
auto callDirectly(const StagedFight& fight, Function function, Arguments&&... arguments) {
    using Result = std::invoke_result_t<Function, Fight&, crossing::TwinOf<Arguments>&...>;
    flat::Writer& writer = fight.writer();
    const auto cellAt = [&writer]<typename Plain>(int cell, Plain /*sort*/) {
        return writer.state(flat::Place::None, cell, flat::sortOf<Plain>());
    };

    // The result has the first cell. Constants take cells too, so all are reserved before any is filled.
    int cells = 1;
    (crossing::eachField(arguments, [&cells](const auto& /*field*/) { ++cells; }), ...);
    const int first = writer.reserve(cells);
    flat::StateWrites writes{.isAnything =
                                 !std::is_invocable_v<Function, const Fight&, crossing::TwinOf<Arguments>&...>};
    int cell = first;
    [[maybe_unused]] const auto send = [&]<typename Field>(const Field& field) {
        using Plain = flat::PlainOf<Field>;
        writer.write(cellAt(++cell, Plain()), flat::Symbol<Plain>(field).place());
    };
    (crossing::eachField(arguments, send), ...);
    for (cell = first; cell < first + cells; ++cell)
        writes.cells.insert(writes.cells.end(), cell);

    writer.callOut(static_cast<int>(fight.callOuts.size()), writes);
    fight.callOuts.emplace_back([function, first, depth = fight.depth()](Fight& own) {
        const auto call = [&](auto&... values) {
            if constexpr (std::is_void_v<Result>)
                function(own, values...);
            else
                own.memory().set(first, flat::bitsOf(function(own, values...)));
        };
        own.setDepth(depth);
        if constexpr (sizeof...(Arguments) == 0)
            call();
        else
            crossing::receive<Arguments...>(own, first + 1, call);
    });

    cell = first;
    [[maybe_unused]] const auto takeBack = [&]<typename Argument>(Argument& argument, bool comesBack) {
        crossing::eachField(argument, [&]<typename Field>(Field& field) {
            using Plain = flat::PlainOf<Field>;
            ++cell;
            if constexpr (std::is_same_v<Field, flat::Variable<Plain>>) {
                if (comesBack)
                    field = flat::Symbol<Plain>(writer.read(cellAt(cell, Plain())));
            }
        });
    };
    (takeBack(arguments, crossing::comesBack<Arguments>), ...);
    if constexpr (!std::is_void_v<Result>)
        return flat::Symbol<Result>(writer.read(cellAt(first, Result())));
}

} // namespace steelyard
