#include "model/code/languages/csharp_names.h"

namespace steelyard::code {

const QSet<QString>& cSharpKeywords() {
    static const QSet<QString> all = wordSet(R"(
        abstract as base bool break byte case catch char checked class const continue decimal default delegate do double else
        enum event explicit extern false finally fixed float for foreach goto if implicit in int interface internal is lock long
        namespace new null object operator out override params private protected public readonly ref return sbyte sealed short
        sizeof stackalloc static string struct switch this throw true try typeof uint ulong unchecked unsafe ushort using virtual
        void volatile while)");
    return all;
}

QString cSharpName(const QString& word) {
    return cSharpKeywords().contains(word) ? u'@' + word : word;
}

const QSet<QString>& cSharpLibraryNames() {
    static const QSet<QString> all = wordSet(R"(
        System Math List Dictionary Func Action Array Console Exception InvalidOperationException IList Serializable
        SerializableAttribute Equals Finalize GetHashCode GetType MemberwiseClone ReferenceEquals ToString Main nameof var await)");
    return all;
}

QString cSharpClassOf(const QString& fileName) {
    return NamePool(cSharpLibraryNames() + wordSet("Constants Tables Ids Ways"))
        .take(capitalised(fileName.section(u'.', 0, 0)));
}

} // namespace steelyard::code
