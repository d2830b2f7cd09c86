// In what Godot 3 and Godot 4 have in common.

#include "model/code/languages/languages.h"
#include "model/code/languages/script_writer.h"

#include <QLocale>

namespace steelyard::code {
namespace {

/// Of both versions: keywords, built-in types and built-in functions.
const char* const godotWords = R"(
    and as assert await break breakpoint case class class_name const continue do elif else enum export extends false for
    func if in is master mastersync match namespace not null onready or pass preload puppet puppetsync remote remotesync
    return self setget signal slave static super switch sync tool trait true var void when while yield INF NAN PI TAU
    AABB Array Basis Callable Color Dictionary NodePath Object PackedByteArray PackedColorArray PackedFloat32Array
    PackedFloat64Array PackedInt32Array PackedInt64Array PackedStringArray PackedVector2Array PackedVector3Array
    PackedVector4Array Plane PoolByteArray PoolColorArray PoolIntArray PoolRealArray PoolStringArray PoolVector2Array
    PoolVector3Array Projection Quat Quaternion RID Rect2 Rect2i Signal String StringName Transform Transform2D Transform3D
    Variant Vector2 Vector2i Vector3 Vector3i Vector4 Vector4i bool float int
    Color8 ColorN abs absf absi acos acosh angle_difference asin asinh atan atan2 atanh bezier_derivative bezier_interpolate
    bytes2var bytes_to_var cartesian2polar ceil ceilf ceili char clamp clampf clampi convert cos cosh cubic_interpolate db2linear
    db_to_linear decimals dectime deep_equal deg2rad deg_to_rad dict2inst dict_to_inst ease error_string exp floor floorf floori
    fmod fposmod funcref get_stack hash inst2dict inst_to_dict instance_from_id inverse_lerp is_equal_approx is_finite is_inf
    is_instance_id_valid is_instance_of is_instance_valid is_nan is_same is_zero_approx len lerp lerp_angle lerpf linear2db
    linear_to_db load log max maxf maxi min minf mini move_toward nearest_po2 ord parse_json pingpong polar2cartesian posmod
    pow print print_debug print_rich print_stack print_verbose printerr printraw prints printt push_error push_warning rad2deg
    rad_to_deg rand_from_seed rand_range rand_seed randf randf_range randfn randi randi_range randomize range range_lerp remap
    rotate_toward round roundf roundi seed sign signf signi sin sinh smoothstep snapped snappedf snappedi sqrt step_decimals
    stepify str str2var str_to_var tan tanh to_json type_convert type_exists type_string typeof validate_json var2bytes var2str
    var_to_bytes var_to_str weakref wrap wrapf wrapi)";

/// A script has these as an object, so they would be called in place of a function of its own.
const char* const godotMethods = R"(
    add_user_signal call call_deferred callv can_instance can_instantiate can_translate_messages cancel_free connect
    disconnect duplicate emit_changed emit_signal free get get_as_byte_code get_base_script get_class get_global_name
    get_incoming_connections get_indexed get_instance_base_type get_instance_id get_local_scene get_meta get_meta_list
    get_method_list get_name get_path get_property_default_value get_property_list get_reference_count get_rid get_script
    get_script_constant_map get_script_method_list get_script_property_list get_script_signal_list get_signal_connection_list
    get_signal_list get_source_code has_meta has_method has_script_signal has_signal has_source_code has_user_signal init_ref
    instance_has is_abstract is_blocking_signals is_class is_connected is_local_to_scene is_queued_for_deletion is_tool new
    notification notify_property_list_changed property_can_revert property_get_revert property_list_changed_notify reference
    reload remove_meta script set set_block_signals set_deferred set_indexed set_local_to_scene set_message_translation set_meta
    set_name set_path set_script set_source_code setup_local_to_scene take_over_path to_string tr tr_n unreference)";

class GdScriptWriter final : public ScriptWriter {
public:
    GdScriptWriter(RuleBook& book, const QString& fileName)
        : ScriptWriter(book, fileName,
                       {"#",
                        "\t",
                        "null",
                        " and ",
                        " or ",
                        "not ",
                        " != ",
                        "if %1:",
                        "elif %1:",
                        "else:",
                        {},
                        {},
                        wordSet(godotWords)},
                       Helpers("helpers.gd", "#", helperName)) {
        m_reservedInFunctions += wordSet("constants tables ids");
    }

    QString rules() override {
        NamePool functions(m_spelling.reserved + wordSet(godotMethods) + wordSet("constants tables ids"));
        nameAll(functions, NamePool(m_spelling.reserved));
        writeOpening(
            "For Godot 3 and 4. Preload it, and call its functions.\nFighters and items are dictionaries or objects, "
            "and "
            "what is empty is null.\nA function that reads a fight, or rolls, takes a <context> last.\nIts random is a "
            "Callable, or in Godot 3 a FuncRef.");
        writeStructures();
        writeData("const %1");
        writeFunctions([&](const Function& function) {
            const QStringList parameters = enter(function);
            writeAbout(function);
            line("static func " + nameOf(function) + u'(' + parameters.join(", ") + "):");
            writeFlagParameters(function);
            block(function.body);
        });
        return written() + m_helpers.usedText();
    }

    QString selfTest(const std::vector<FunctionCases>& all, const QString& /*ownName*/) override {
        int count = 0;
        for (const auto& [function, cases] : all) {
            line();
            line(QString("func test_%1():").arg(++count));
            indented([&] {
                line(QString("begin(%1, %2)").arg(text(nameOf(*function)), number(toleranceOf(*function), false).text));
                for (const Case& each : cases)
                    line("check(Rules." + nameOf(*function) + u'(' + argumentsOf(*function, each, "rolls(%1)") + "), " +
                         literalOf(each.result, {}, false) + u')');
            });
        }
        return m_helpers.filled("self test", {{"mark", writtenMark},
                                              {"rules", text(m_fileName)},
                                              {"count", QString::number(count)},
                                              {"tests", written()}});
    }

private:
    QString list(const QString& entries) const override { return u'[' + entries + u']'; }
    QString pair(const QString& key, const QString& value) const override { return text(key) + ": " + value; }
    QString optionalKey(const QString& owner, const QString& key) const override {
        return owner + ".get(" + text(key) + u')';
    }
    Code asFloat(const Expr& expr) override { return {"float(" + code(expr).text + u')'}; }

    /// Godot reads a decimal to the nearest number only if it is short.
    Code number(double value, bool isFloat) const override {
        constexpr int bits = 53;
        constexpr int mostDigits = 15;
        const QString shortest = QString::number(std::abs(value), 'e', QLocale::FloatingPointShortest);
        const auto decimals = std::max<qsizetype>(shortest.indexOf(u'e') - 2, 0);
        const int power = shortest.section(u'e', 1).toInt();
        if (decimals < mostDigits && std::abs(power - decimals) <= 22 && power > -4)
            return SourceWriter::number(value, isFloat);
        if (decimals < mostDigits && std::abs(power - decimals) <= 22)
            return {(value < 0 ? "-" : "") + shortest, value < 0 ? OfSign : OfAtom};
        int exponent = 0;
        const double whole = std::ldexp(std::frexp(value, &exponent), bits);
        return {QString("(%1 * pow(2, %2))").arg(static_cast<qint64>(whole)).arg(exponent - bits)};
    }

    Code special(const Expr& expr) override {
        const std::vector<Expr>& parts = expr.parts;
        if (expr.form == Expr::Form::Choice)
            return {code(parts[1], OfOr) + " if " + code(parts[0], OfOr) + " else " + code(parts[2], OfOr), OfChoice};
        return ScriptWriter::special(expr);
    }

    void special(const Statement& statement) override {
        const QString name = nameOf(statement.variable);
        const QString value = statement.values.empty() ? QString() : code(statement.values.front()).text;
        if (statement.form == Statement::Form::Declare)
            return line("var " + name + (value.isEmpty() ? value : " = " + value));
        if (statement.form == Statement::Form::Fail) {
            line("push_error(" + text(statement.text) + u')');
            return line("return null");
        }
        line(statement.form == Statement::Form::Repeat ? "while " + value + u':'
                                                       : "for " + name + " in " + value + u':');
        block(statement.bodies.front());
    }
};

} // namespace

const Language& gdScript() {
    static const Language language{".gd", {}, "_selftest", "_cases", [](RuleBook& book, const QString& fileName) {
                                       return std::make_unique<GdScriptWriter>(book, fileName);
                                   }};
    return language;
}

} // namespace steelyard::code
