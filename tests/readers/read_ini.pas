{ Prints values as TIniFile reads them: read_ini FILE SECTION KIND:KEY..., where KIND is s, i, f or b. }
program read_ini;

{$mode objfpc}{$H+}

uses
  SysUtils, IniFiles;

var
  Ini: TIniFile;
  Key: string;
  I: Integer;
begin
  Ini := TIniFile.Create(ParamStr(1));
  for I := 3 to ParamCount do
  begin
    Key := Copy(ParamStr(I), 3, MaxInt);
    case ParamStr(I)[1] of
      's': Write(Ini.ReadString(ParamStr(2), Key, 'missing'));
      'i': Write(Ini.ReadInteger(ParamStr(2), Key, -1));
      'f': Write(FloatToStr(Ini.ReadFloat(ParamStr(2), Key, -1)));
      'b': Write(Ini.ReadBool(ParamStr(2), Key, False));
    end;
    Write('|');
  end;
  Ini.Free;
end.
