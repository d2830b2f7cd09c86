#include "model/game/row_names.h"

#include "model/game/character.h"
#include "model/project/builtin_ids.h"

namespace steelyard {
namespace {

Term baseStat(Compiler& compiler, Environment& environment, const Path& record, const RecordId& stat) {
    const bool isCharacter = record.table == tables::characters;
    Stored value = environment.field(record.table, record.record, fields::stats)[stat.text()];
    if (value.isEmpty() && isCharacter) {
        const Stored characterClass =
            environment.field(record.table, record.record, idOf(&CharacterFields::characterClass));
        if (!characterClass.isEmpty())
            value = environment.field(tables::classes, characterClass.reference(), fields::stats)[stat.text()];
    }
    if (value.isEmpty()) {
        value = environment.field(tables::stats, stat, idOf(&StatFields::base));
        // An empty cell must not pull down an average.
        if (value.data() == Data(0))
            return Value::blank();
    }
    if (value.isEmpty() || value.isNumber() || !isCharacter)
        return value.term(compiler);
    // A rule's formula needs its owner.
    return std::make_shared<const Character>(environment, record.record, CharacterView{StatDepth::Natural})
        ->stat(compiler, stat);
}

} // namespace

std::optional<Term> rowName(Compiler& compiler, Environment& environment, const Path& record, const QString& name) {
    if ((record.table != tables::characters && record.table != tables::classes) ||
        !environment.snapshot().builtIn(record.table))
        return std::nullopt;
    if (environment.hasRecord(tables::stats, RecordId(name)))
        return baseStat(compiler, environment, record, RecordId(name));
    const RecordId track =
        record.table == tables::characters && name == fields::level.text() ? mainTrack(environment) : RecordId();
    if (track.isEmpty())
        return std::nullopt;
    return std::make_shared<const Character>(environment, record.record)->tracedLevel(track);
}

RecordId mainTrack(Environment& environment) {
    if (RecordId named(fields::level.text()); environment.hasRecord(tables::tracks, named))
        return named;
    const std::vector<RecordId> all = environment.members(tables::tracks);
    return all.empty() ? RecordId() : all.front();
}

} // namespace steelyard
