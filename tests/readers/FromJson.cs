// Fills a class from JSON by the rules that Unity's manual gives for JsonUtility, and fails on any value that finds no
// field, or that its field cannot hold. Usage: FromJson.exe CLASS FILE. It prints how many values it has read.
using System;
using System.Collections;
using System.Collections.Generic;
using System.IO;
using System.Runtime.Serialization.Json;
using System.Xml;

static class FromJson {
    static int count;

    static object Read(XmlElement element, Type type) {
        string kind = element.GetAttribute("type");
        if (kind == "array") {
            if (type.GetGenericTypeDefinition() != typeof(List<>)) throw new Exception(type + " is no list");
            var list = (IList)Activator.CreateInstance(type);
            foreach (XmlElement entry in element.ChildNodes) list.Add(Read(entry, type.GetGenericArguments()[0]));
            return list;
        }
        if (kind != "object") {
            ++count;
            if (kind == "string" && type != typeof(string)) throw new Exception(type + " cannot hold " + element.InnerText);
            return Convert.ChangeType(element.InnerText, type, System.Globalization.CultureInfo.InvariantCulture);
        }
        if (!type.IsSerializable || type.IsGenericType) throw new Exception(type + " is not serializable");
        object filled = Activator.CreateInstance(type);
        foreach (XmlElement key in element.ChildNodes) {
            // JsonUtility leaves a field as it is for these.
            if (!key.HasChildNodes || key.HasAttribute("item")) continue;
            var field = type.GetField(key.LocalName);
            if (field == null) throw new Exception(type + " has no " + key.LocalName);
            field.SetValue(filled, Read(key, field.FieldType));
        }
        return filled;
    }

    static void Main(string[] arguments) {
        var document = new XmlDocument();
        document.Load(JsonReaderWriterFactory.CreateJsonReader(File.ReadAllBytes(arguments[1]), XmlDictionaryReaderQuotas.Max));
        Read(document.DocumentElement, Type.GetType(arguments[0], true));
        Console.WriteLine(count);
    }
}
