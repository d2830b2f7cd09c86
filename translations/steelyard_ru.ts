<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru_RU">
<context>
    <name>Tr</name>
    <message>
        <source>varies</source>
        <translation>по-разному</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>пусто</translation>
    </message>
    <message>
        <source>table.id for a record, or a new table&apos;s id</source>
        <translation>table.id для записи или id новой таблицы</translation>
    </message>
    <message>
        <source>FIELD=VALUE for the new record</source>
        <translation>FIELD=VALUE для новой записи</translation>
    </message>
    <message>
        <source>Start from another record&apos;s fields</source>
        <translation>Взять за основу поля другой записи</translation>
    </message>
    <message>
        <source>What the window calls a new table</source>
        <translation>Название новой таблицы в окне программы</translation>
    </message>
    <message>
        <source>give table.id with its fields, or a new table&apos;s id with its --label</source>
        <translation>укажите table.id и поля записи либо id новой таблицы и --label</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Добавить %1</translation>
    </message>
    <message>
        <source>The baseline&apos;s name</source>
        <translation>Название эталона</translation>
    </message>
    <message>
        <source>Go back to this baseline, as one undo step</source>
        <translation>Вернуться к этому эталону (отменяется одним шагом)</translation>
    </message>
    <message>
        <source>The chart&apos;s id</source>
        <translation>id графика</translation>
    </message>
    <message>
        <source>A .png, .svg or .csv file</source>
        <translation>Файл .png, .svg или .csv</translation>
    </message>
    <message>
        <source>Draw the same chart of another project as the ghost line</source>
        <translation>Наложить пунктиром тот же график из другого проекта</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>ошибка: %1</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>предупреждение: %1</translation>
    </message>
    <message>
        <source>No problems.</source>
        <translation>Проблем нет.</translation>
    </message>
    <message>
        <source>Create a project, or convert one between a file and a folder</source>
        <translation>Создать проект или преобразовать его из файла в папку и обратно</translation>
    </message>
    <message>
        <source>Print a value</source>
        <translation>Вывести значение</translation>
    </message>
    <message>
        <source>Change values, as one undo step</source>
        <translation>Изменить значения (отменяется одним шагом)</translation>
    </message>
    <message>
        <source>Add a record or a table</source>
        <translation>Добавить запись или таблицу</translation>
    </message>
    <message>
        <source>Add a field to a table, or change one of your own</source>
        <translation>Добавить поле в таблицу или изменить своё поле</translation>
    </message>
    <message>
        <source>Rename a record, field or table, and every use of it</source>
        <translation>Переименовать запись, поле или таблицу во всём проекте</translation>
    </message>
    <message>
        <source>Delete a record, field or table</source>
        <translation>Удалить запись, поле или таблицу</translation>
    </message>
    <message>
        <source>List the places that use a record, field or table</source>
        <translation>Показать, где используется запись, поле или таблица</translation>
    </message>
    <message>
        <source>Take back the last change</source>
        <translation>Отменить последнее изменение</translation>
    </message>
    <message>
        <source>Make the last undone change again</source>
        <translation>Повторить последнее отменённое изменение</translation>
    </message>
    <message>
        <source>List the changes and the named baselines</source>
        <translation>Показать изменения и сохранённые эталоны</translation>
    </message>
    <message>
        <source>Name the project as it is now, or go back to such a baseline</source>
        <translation>Запомнить текущую версию проекта как эталон или вернуться к эталону</translation>
    </message>
    <message>
        <source>Work out formulas</source>
        <translation>Вычислить формулы</translation>
    </message>
    <message>
        <source>Simulate a fight</source>
        <translation>Смоделировать бой</translation>
    </message>
    <message>
        <source>Simulate a journey</source>
        <translation>Смоделировать прокачку</translation>
    </message>
    <message>
        <source>Save a chart as a picture or as data</source>
        <translation>Сохранить график как картинку или данные</translation>
    </message>
    <message>
        <source>Write files for the game</source>
        <translation>Записать файлы для игры</translation>
    </message>
    <message>
        <source>Steelyard edits a game&apos;s content, simulates it, and exports it.</source>
        <translation>Steelyard — редактор игрового контента с симуляцией и экспортом.</translation>
    </message>
    <message>
        <source>steelyard [PROJECT] opens the window. steelyard COMMAND --help explains a command.</source>
        <translation>steelyard [PROJECT] открывает окно. steelyard COMMAND --help выводит справку по команде.</translation>
    </message>
    <message>
        <source>PROJECT is a .steelyard file, a text-form folder, or sample:NAME (%1).</source>
        <translation>PROJECT — это файл .steelyard, папка с проектом в текстовом виде или sample:NAME (%1).</translation>
    </message>
    <message>
        <source>there is no command or project &quot;%1&quot;</source>
        <translation>нет команды или проекта «%1»</translation>
    </message>
    <message>
        <source>See: %1 --help</source>
        <translation>Справка: %1 --help</translation>
    </message>
    <message>
        <source>the output cannot be written</source>
        <translation>не удаётся вывести результат</translation>
    </message>
    <message>
        <source>table, table.id, or table.field</source>
        <translation>table, table.id или table.field</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Удалить %1</translation>
    </message>
    <message>
        <source>to clear one value use set; to delete the field everywhere write %1</source>
        <translation>чтобы очистить одно значение, используйте set; чтобы удалить поле везде, напишите %1</translation>
    </message>
    <message>
        <source>One value is printed for each, separated by tabs</source>
        <translation>Для каждой выводится одно значение, через табуляцию</translation>
    </message>
    <message>
        <source>Print a line for each row, whose columns are variables</source>
        <translation>Вывести результат для каждой строки; её столбцы служат переменными</translation>
    </message>
    <message>
        <source>Show the steps and sources behind each value</source>
        <translation>Показать, как и из чего получено каждое значение</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, строка %2</translation>
    </message>
    <message>
        <source>Only this table; may be given several times</source>
        <translation>Только эта таблица; можно указать несколько раз</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of: %2</source>
        <translation>«%1» не подходит; варианты: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a setting of a field</source>
        <translation>у поля нет настройки «%1»</translation>
    </message>
    <message>
        <source>The table&apos;s id</source>
        <translation>id таблицы</translation>
    </message>
    <message>
        <source>KEY=VALUE; the keys are %1</source>
        <translation>KEY=VALUE; ключи: %1</translation>
    </message>
    <message>
        <source>Define %1</source>
        <translation>Настроить %1</translation>
    </message>
    <message>
        <source>Sampled from %1 runs; ± gives the 95% interval.</source>
        <translation>Прогонов в выборке: %1; ± означает 95%-й интервал.</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>The fight&apos;s id</source>
        <translation>id боя</translation>
    </message>
    <message>
        <source>table.id.field; a record gives its fields and a table its ids, as JSON</source>
        <translation>table.id.field; для записи выводятся её поля, для таблицы — список id, в JSON</translation>
    </message>
    <message>
        <source>Print one JSON object</source>
        <translation>Вывести один объект JSON</translation>
    </message>
    <message>
        <source>%1 (undone)</source>
        <translation>%1 (отменено)</translation>
    </message>
    <message>
        <source>Baseline: %1</source>
        <translation>Эталон: %1</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>Показать эту справку</translation>
    </message>
    <message>
        <source>%1 takes a whole number from %2 to %3, not &quot;%4&quot;</source>
        <translation>для %1 нужно целое число от %2 до %3, а не «%4»</translation>
    </message>
    <message>
        <source>The journey ends after %1 hours and %2 kills, because %3.</source>
        <translation>Прокачка заканчивается, так как %3. Часов: %1, убийств: %2.</translation>
    </message>
    <message>
        <source>Kills that paid nothing because of a reward limit: %1.</source>
        <translation>Убийств без награды из-за лимита: %1.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>Убийства</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Часы</translation>
    </message>
    <message>
        <source>The journey&apos;s id</source>
        <translation>id прокачки</translation>
    </message>
    <message>
        <source>A file if it ends in .steelyard, else a folder; never overwritten</source>
        <translation>Файл, если имя оканчивается на .steelyard, иначе папка; ничего не перезаписывается</translation>
    </message>
    <message>
        <source>A .steelyard file, a text-form folder, or sample:NAME</source>
        <translation>Файл .steelyard, папка с проектом в текстовом виде или sample:NAME</translation>
    </message>
    <message>
        <source>Try another value; it is stored nowhere</source>
        <translation>Попробовать другое значение, не сохраняя его</translation>
    </message>
    <message>
        <source>Read a named baseline instead of the project as it is</source>
        <translation>Взять сохранённый эталон вместо текущей версии проекта</translation>
    </message>
    <message>
        <source>Sample exactly this many runs</source>
        <translation>Сделать ровно столько прогонов</translation>
    </message>
    <message>
        <source>Where the random numbers start (default 1)</source>
        <translation>Зерно случайных чисел (по умолчанию 1)</translation>
    </message>
    <message>
        <source>How many threads to use; it never changes a result</source>
        <translation>Число потоков; на результат не влияет</translation>
    </message>
    <message>
        <source>A .steelyard file or a text-form folder</source>
        <translation>Файл .steelyard или папка с проектом в текстовом виде</translation>
    </message>
    <message>
        <source>Make the change even if it brings new errors</source>
        <translation>Внести изменение, даже если появятся новые ошибки</translation>
    </message>
    <message>
        <source>%1 is not a table, a record or a field</source>
        <translation>%1 — не таблица, не запись и не поле</translation>
    </message>
    <message>
        <source>The new id</source>
        <translation>Новый id</translation>
    </message>
    <message>
        <source>Rename %1 to %2</source>
        <translation>Переименовать %1 в %2</translation>
    </message>
    <message>
        <source>PATH=VALUE; no VALUE clears the field</source>
        <translation>PATH=VALUE; без VALUE поле очищается</translation>
    </message>
    <message>
        <source>there is no display to open the window on</source>
        <translation>нет дисплея, чтобы открыть окно</translation>
    </message>
    <message>
        <source>This is your own copy: %1</source>
        <translation>Это ваша копия: %1</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Инструменты</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>New project…</source>
        <translation>Новый проект…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Открыть…</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Недавние</translation>
    </message>
    <message>
        <source>Name a baseline…</source>
        <translation>Запомнить эталон…</translation>
    </message>
    <message>
        <source>Every change is already saved. A baseline is a version to compare with or go back to.</source>
        <translation>Все изменения уже сохранены. Эталон — это версия, с которой можно сравнивать и к которой можно вернуться.</translation>
    </message>
    <message>
        <source>Go back to the baseline</source>
        <translation>Вернуться к эталону</translation>
    </message>
    <message>
        <source>Go back to %1</source>
        <translation>Вернуться к версии «%1»</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Эталон</translation>
    </message>
    <message>
        <source>One step, which Undo takes back.</source>
        <translation>Это один шаг, его можно отменить.</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Сохранить копию…</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>Сохранить копию</translation>
    </message>
    <message>
        <source>Close the project</source>
        <translation>Закрыть проект</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Выход</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>New table…</source>
        <translation>Новая таблица…</translation>
    </message>
    <message>
        <source>New chart…</source>
        <translation>Новый график…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Проблемы</translation>
    </message>
    <message>
        <source>History</source>
        <translation>История</translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation>Сбросить расположение панелей</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>About Steelyard</source>
        <translation>О программе Steelyard</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Отменить: %1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Повторить: %1</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>Новый проект</translation>
    </message>
    <message>
        <source>My game</source>
        <translation>Моя игра</translation>
    </message>
    <message>
        <source>Name a baseline</source>
        <translation>Запомнить эталон</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Экспортировано в %1</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>Открыть проект</translation>
    </message>
    <message>
        <source>Steelyard projects</source>
        <translation>Проекты Steelyard</translation>
    </message>
    <message>
        <source>A folder of text files, for git</source>
        <translation>Папка с текстовыми файлами, для git</translation>
    </message>
    <message>
        <source>Sliders</source>
        <translation>Ползунки</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Почему</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>Ссылки</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Скрыть</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Значение</translation>
    </message>
    <message>
        <source>add a series to say what to draw</source>
        <translation>добавьте ряд, чтобы было что рисовать</translation>
    </message>
    <message>
        <source>a value is needed here</source>
        <translation>здесь нужно значение</translation>
    </message>
    <message>
        <source>a number is needed here</source>
        <translation>здесь нужно число</translation>
    </message>
    <message>
        <source>the step must be above 0</source>
        <translation>шаг должен быть больше 0</translation>
    </message>
    <message>
        <source>the lower limit is above the upper one</source>
        <translation>нижняя граница больше верхней</translation>
    </message>
    <message>
        <source>a chart has at most %1 points; take a larger step</source>
        <translation>точек на графике может быть не больше %1; увеличьте шаг</translation>
    </message>
    <message>
        <source>a table or a list is needed here</source>
        <translation>здесь нужна таблица или список</translation>
    </message>
    <message>
        <source>a chart has at most %1 points</source>
        <translation>точек на графике может быть не больше %1</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Вероятность</translation>
    </message>
    <message>
        <source>%1, mean</source>
        <translation>%1, среднее</translation>
    </message>
    <message>
        <source>Share of fights</source>
        <translation>Доля боёв</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Доля побед</translation>
    </message>
    <message>
        <source>Mean length</source>
        <translation>Средняя длительность</translation>
    </message>
    <message>
        <source>%1 does not hold a plain number</source>
        <translation>в %1 должно быть обычное число</translation>
    </message>
    <message>
        <source>… and %1 more</source>
        <translation>… и ещё %1</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Ничего не изменено.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of this journey&apos;s tracks</source>
        <translation>в этой прокачке нет шкалы «%1»</translation>
    </message>
    <message>
        <source>the journey ends after %1 hours, at level %2, because %3</source>
        <translation>прокачка заканчивается через %1 ч на уровне %2, так как %3</translation>
    </message>
    <message>
        <source>level %1 is never reached: %2</source>
        <translation>уровень %1 не достигается: %2</translation>
    </message>
    <message>
        <source>write it as %1</source>
        <translation>пишите так: %1</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>для «%1»</translation>
    </message>
    <message>
        <source>at level %1</source>
        <translation>на уровне %1</translation>
    </message>
    <message>
        <source>for %1 at level %2</source>
        <translation>для «%1» на уровне %2</translation>
    </message>
    <message>
        <source>%1 with %2 against %3</source>
        <translation>%1 (%2) против «%3»</translation>
    </message>
    <message>
        <source>for example %1</source>
        <translation>например, %1</translation>
    </message>
    <message>
        <source>yes, %1 of the time</source>
        <translation>да, в %1 случаев</translation>
    </message>
    <message>
        <source>%1 on average, from %2 to %3</source>
        <translation>в среднем %1, от %2 до %3</translation>
    </message>
    <message>
        <source>the field&apos;s default</source>
        <translation>значение поля по умолчанию</translation>
    </message>
    <message>
        <source>typed here</source>
        <translation>введено здесь</translation>
    </message>
    <message>
        <source>inherited from %1</source>
        <translation>унаследовано от %1</translation>
    </message>
    <message>
        <source>it cannot be read (%1)</source>
        <translation>не удаётся прочитать (%1)</translation>
    </message>
    <message>
        <source>it cannot be written (%1)</source>
        <translation>не удаётся записать (%1)</translation>
    </message>
    <message>
        <source>the folder cannot be created</source>
        <translation>не удаётся создать папку</translation>
    </message>
    <message>
        <source>it already exists, and is left as it is</source>
        <translation>уже существует и остаётся без изменений</translation>
    </message>
    <message>
        <source>it cannot be put in place</source>
        <translation>не удаётся переместить на нужное место</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; appears twice</source>
        <translation>ключ «%1» встречается дважды</translation>
    </message>
    <message>
        <source>this is not valid JSON: %1</source>
        <translation>ошибка в JSON: %1</translation>
    </message>
    <message>
        <source>the JSON nests more than %1 levels deep</source>
        <translation>глубина вложенности JSON больше %1</translation>
    </message>
    <message>
        <source>the whole number %1 does not fit in 64 bits</source>
        <translation>целое число %1 не помещается в 64 бита</translation>
    </message>
    <message>
        <source>at %1: %2</source>
        <translation>в %1: %2</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Раунд %1</translation>
    </message>
    <message>
        <source>Winner: %1, in round %2.</source>
        <translation>Победитель: %1, в раунде %2.</translation>
    </message>
    <message>
        <source>a side needs at least one character</source>
        <translation>стороне нужен хотя бы один персонаж</translation>
    </message>
    <message>
        <source>a fight holds at most %1 characters</source>
        <translation>персонажей в бою может быть не больше %1</translation>
    </message>
    <message>
        <source>a fight needs at least two sides</source>
        <translation>для боя нужны хотя бы две стороны</translation>
    </message>
    <message>
        <source>the row</source>
        <translation>строки</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Общее</translation>
    </message>
    <message>
        <source>What designers and players call it.</source>
        <translation>Название для дизайнеров и игроков.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Заметки</translation>
    </message>
    <message>
        <source>Anything worth remembering.</source>
        <translation>Всё, что стоит запомнить.</translation>
    </message>
    <message>
        <source>Based on</source>
        <translation>Основа</translation>
    </message>
    <message>
        <source>Another record, which supplies every field that this one leaves empty.</source>
        <translation>Другая запись, из которой берутся все поля, не заполненные здесь.</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Черновик</translation>
    </message>
    <message>
        <source>Drafts are kept out of exports.</source>
        <translation>Черновики не попадают в экспорт.</translation>
    </message>
    <message>
        <source>Modifiers</source>
        <translation>Модификаторы</translation>
    </message>
    <message>
        <source>How it changes its owner&apos;s stats.</source>
        <translation>Как меняются характеристики владельца.</translation>
    </message>
    <message>
        <source>Stat</source>
        <translation>Характеристика</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>Операция</translation>
    </message>
    <message>
        <source>add</source>
        <translation>прибавить</translation>
    </message>
    <message>
        <source>add a share</source>
        <translation>прибавить долю</translation>
    </message>
    <message>
        <source>multiply by</source>
        <translation>умножить на</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>не меньше</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>не больше</translation>
    </message>
    <message>
        <source>set to</source>
        <translation>заменить на</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Величина</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Когда</translation>
    </message>
    <message>
        <source>Empty means always.</source>
        <translation>Если пусто — всегда.</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Теги</translation>
    </message>
    <message>
        <source>Labels that rules can test for.</source>
        <translation>Метки, которые можно проверять в правилах.</translation>
    </message>
    <message>
        <source>Stats</source>
        <translation>Характеристики</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Предметы</translation>
    </message>
    <message>
        <source>Weapons, armour and everything else that can be owned.</source>
        <translation>Оружие, броня и всё остальное, чем можно владеть.</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Урон</translation>
    </message>
    <message>
        <source>A number, or dice such as 2d6 + 1.</source>
        <translation>Число или кости, например 2d6 + 1.</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Цена</translation>
    </message>
    <message>
        <source>What it costs, in the game&apos;s currency.</source>
        <translation>Стоимость в игровой валюте.</translation>
    </message>
    <message>
        <source>Containers</source>
        <translation>Контейнеры</translation>
    </message>
    <message>
        <source>A container is one copy of an item. Editing the item reaches every copy.</source>
        <translation>Контейнер — это один экземпляр предмета. Правка предмета меняет все его экземпляры.</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Предмет</translation>
    </message>
    <message>
        <source>The item that this is a copy of.</source>
        <translation>Экземпляром какого предмета служит контейнер.</translation>
    </message>
    <message>
        <source>Upgrades</source>
        <translation>Улучшения</translation>
    </message>
    <message>
        <source>The upgrades fitted to this copy.</source>
        <translation>Улучшения, установленные на этот экземпляр.</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Персонажи</translation>
    </message>
    <message>
        <source>Players and enemies.</source>
        <translation>Игроки и враги.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Класс</translation>
    </message>
    <message>
        <source>Base values. A stat left empty comes from the class, or else from its own formula.</source>
        <translation>Базовые значения. Незаполненная характеристика берётся из класса, а если её нет и там — из её формулы.</translation>
    </message>
    <message>
        <source>Equipment</source>
        <translation>Снаряжение</translation>
    </message>
    <message>
        <source>The container in each slot.</source>
        <translation>Контейнер в каждом слоте.</translation>
    </message>
    <message>
        <source>Statuses</source>
        <translation>Статусы</translation>
    </message>
    <message>
        <source>The statuses that it has, with their stacks.</source>
        <translation>Статусы персонажа и число стаков каждого.</translation>
    </message>
    <message>
        <source>Priorities</source>
        <translation>Приоритеты</translation>
    </message>
    <message>
        <source>Ability</source>
        <translation>Способность</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>the first enemy</source>
        <translation>первый враг</translation>
    </message>
    <message>
        <source>the weakest enemy</source>
        <translation>самый слабый враг</translation>
    </message>
    <message>
        <source>itself</source>
        <translation>сам персонаж</translation>
    </message>
    <message>
        <source>Stats with class</source>
        <translation>С учётом класса</translation>
    </message>
    <message>
        <source>Final stats</source>
        <translation>Итоговые характеристики</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Способности</translation>
    </message>
    <message>
        <source>What characters can do in a fight.</source>
        <translation>Что персонажи умеют делать в бою.</translation>
    </message>
    <message>
        <source>Attack rule</source>
        <translation>Правило атаки</translation>
    </message>
    <message>
        <source>Weapon slot</source>
        <translation>Слот оружия</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Эффекты</translation>
    </message>
    <message>
        <source>What happens to the target, in order.</source>
        <translation>Что происходит с целью, по порядку.</translation>
    </message>
    <message>
        <source>Do</source>
        <translation>Действие</translation>
    </message>
    <message>
        <source>attack</source>
        <translation>атаковать</translation>
    </message>
    <message>
        <source>deal damage</source>
        <translation>нанести урон</translation>
    </message>
    <message>
        <source>restore</source>
        <translation>восстановить</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Запас</translation>
    </message>
    <message>
        <source>Parts that are fitted to a copy of an item.</source>
        <translation>Детали, которые ставятся на экземпляр предмета.</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Классы</translation>
    </message>
    <message>
        <source>What characters of one kind have in common.</source>
        <translation>Общие черты персонажей одного типа.</translation>
    </message>
    <message>
        <source>Base values for every character of this class.</source>
        <translation>Базовые значения для всех персонажей этого класса.</translation>
    </message>
    <message>
        <source>Conditions such as blessed or poisoned.</source>
        <translation>Состояния вроде благословения или отравления.</translation>
    </message>
    <message>
        <source>&quot;fields&quot; must be a list</source>
        <translation>«fields» должно быть списком</translation>
    </message>
    <message>
        <source>a field needs an id</source>
        <translation>полю нужен id</translation>
    </message>
    <message>
        <source>field &quot;%1&quot;: %2</source>
        <translation>поле «%1»: %2</translation>
    </message>
    <message>
        <source>there is already a field &quot;%1&quot;</source>
        <translation>поле «%1» уже есть</translation>
    </message>
    <message>
        <source>its entries (&quot;of&quot;): %1</source>
        <translation>его элементы («of»): %1</translation>
    </message>
    <message>
        <source>a computed field cannot be inside another field</source>
        <translation>вычисляемое поле не может быть внутри другого поля</translation>
    </message>
    <message>
        <source>whole number</source>
        <translation>целое число</translation>
    </message>
    <message>
        <source>number</source>
        <translation>число</translation>
    </message>
    <message>
        <source>yes or no</source>
        <translation>да или нет</translation>
    </message>
    <message>
        <source>text</source>
        <translation>текст</translation>
    </message>
    <message>
        <source>one of several options</source>
        <translation>выбор из вариантов</translation>
    </message>
    <message>
        <source>link to a record</source>
        <translation>ссылка на запись</translation>
    </message>
    <message>
        <source>formula or dice</source>
        <translation>формула или кости</translation>
    </message>
    <message>
        <source>computed for every record</source>
        <translation>вычисляется для каждой записи</translation>
    </message>
    <message>
        <source>list</source>
        <translation>список</translation>
    </message>
    <message>
        <source>named values</source>
        <translation>именованные значения</translation>
    </message>
    <message>
        <source>group of fields</source>
        <translation>группа полей</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a field type</source>
        <translation>нет типа поля «%1»</translation>
    </message>
    <message>
        <source>a link needs a table to point at</source>
        <translation>для ссылки нужно указать таблицу</translation>
    </message>
    <message>
        <source>a choice needs at least one option</source>
        <translation>для выбора нужен хотя бы один вариант</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a table&apos;s id: use letters, digits and _, starting with a letter</source>
        <translation>«%1» не годится как id таблицы: используйте буквы, цифры и _, начиная с буквы</translation>
    </message>
    <message>
        <source>the default: %1</source>
        <translation>значение по умолчанию: %1</translation>
    </message>
    <message>
        <source>%1 is computed; change the field&apos;s formula instead</source>
        <translation>%1 вычисляется; измените формулу поля</translation>
    </message>
    <message>
        <source>an id cannot be empty</source>
        <translation>id не может быть пустым</translation>
    </message>
    <message>
        <source>there is already a &quot;%1&quot; in %2</source>
        <translation>в %2 уже есть «%1»</translation>
    </message>
    <message>
        <source>there is no field &quot;%1&quot; in %2</source>
        <translation>в %2 нет поля «%1»</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is built in, so it stays as it is</source>
        <translation>«%1» встроено в программу, и изменить это нельзя</translation>
    </message>
    <message>
        <source>there is already a table &quot;%1&quot;</source>
        <translation>таблица «%1» уже есть</translation>
    </message>
    <message>
        <source>%1 is not a path (column %2); write table.id.field, or table[&quot;any id&quot;].field</source>
        <translation>%1 — не путь (позиция %2); пишите table.id.field или table[&quot;любой id&quot;].field</translation>
    </message>
    <message>
        <source>%1 is not PATH=VALUE (column %2); write table.id.field=5, or table[&quot;any id&quot;].field=5</source>
        <translation>%1 — не PATH=VALUE (позиция %2); пишите table.id.field=5 или table[&quot;любой id&quot;].field=5</translation>
    </message>
    <message>
        <source>&quot;%1&quot; already means something else where this is used, so the name would change what formulas do; choose another</source>
        <translation>имя «%1» уже значит другое там, где это используется, и смысл формул изменился бы; выберите другое имя</translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>Константы</translation>
    </message>
    <message>
        <source>Named values that any formula can use by their id.</source>
        <translation>Именованные значения, доступные любой формуле по id.</translation>
    </message>
    <message>
        <source>What formulas get when they use this constant&apos;s id.</source>
        <translation>Что получают формулы по id этой константы.</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Единица</translation>
    </message>
    <message>
        <source>Shown beside the value.</source>
        <translation>Показывается рядом со значением.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Тип</translation>
    </message>
    <message>
        <source>What kind of value it holds.</source>
        <translation>Какого рода значение здесь хранится.</translation>
    </message>
    <message>
        <source>list of texts</source>
        <translation>список текстов</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>Минимум</translation>
    </message>
    <message>
        <source>A lower value is flagged.</source>
        <translation>Значение меньше этого отмечается как проблема.</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Максимум</translation>
    </message>
    <message>
        <source>A higher value is flagged.</source>
        <translation>Значение больше этого отмечается как проблема.</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Раздел</translation>
    </message>
    <message>
        <source>A heading to sort and filter constants by.</source>
        <translation>Заголовок для сортировки и отбора констант.</translation>
    </message>
    <message>
        <source>Formulas</source>
        <translation>Формулы</translation>
    </message>
    <message>
        <source>Named rules that other formulas, fights and journeys call by their id.</source>
        <translation>Именованные правила, которые вызываются по id из других формул, боёв и прокачек.</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Параметры</translation>
    </message>
    <message>
        <source>The names of the values that a caller gives.</source>
        <translation>Имена значений, которые передаются при вызове.</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Формула</translation>
    </message>
    <message>
        <source>One expression, or several named steps, one a line.</source>
        <translation>Одно выражение или несколько именованных шагов, по одному в строке.</translation>
    </message>
    <message>
        <source>The numbers that every character has.</source>
        <translation>Числа, которые есть у каждого персонажа.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>A pool drains and refills in a fight. A character whose vital pool is empty is out.</source>
        <translation>Запас тратится и восполняется в бою. Персонаж, у которого кончился жизненный запас, выбывает.</translation>
    </message>
    <message>
        <source>stat</source>
        <translation>характеристика</translation>
    </message>
    <message>
        <source>pool</source>
        <translation>запас</translation>
    </message>
    <message>
        <source>vital pool</source>
        <translation>жизненный запас</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>База</translation>
    </message>
    <message>
        <source>Used when neither the character nor its class gives a value.</source>
        <translation>Используется, если значения нет ни у персонажа, ни у его класса.</translation>
    </message>
    <message>
        <source>The final value is raised to this.</source>
        <translation>Итоговое значение не опустится ниже этого.</translation>
    </message>
    <message>
        <source>The final value is cut to this.</source>
        <translation>Итоговое значение не поднимется выше этого.</translation>
    </message>
    <message>
        <source>Stacking</source>
        <translation>Суммирование</translation>
    </message>
    <message>
        <source>How modifiers combine. percent adds the shares up; compound multiplies them.</source>
        <translation>Как сочетаются модификаторы: percent складывает доли, compound перемножает их.</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>Шкалы опыта</translation>
    </message>
    <message>
        <source>Anything that gains levels: a character, a skill, a reputation.</source>
        <translation>Всё, у чего растёт уровень: персонаж, навык, репутация.</translation>
    </message>
    <message>
        <source>XP to next level</source>
        <translation>Опыт до след. уровня</translation>
    </message>
    <message>
        <source>The XP that it takes to leave the given level.</source>
        <translation>Сколько опыта нужно, чтобы перейти с данного уровня на следующий.</translation>
    </message>
    <message>
        <source>First level</source>
        <translation>Начальный уровень</translation>
    </message>
    <message>
        <source>The level of a new player.</source>
        <translation>Уровень нового игрока.</translation>
    </message>
    <message>
        <source>Highest level</source>
        <translation>Макс. уровень</translation>
    </message>
    <message>
        <source>Empty means no limit.</source>
        <translation>Если пусто — без ограничения.</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>Слоты</translation>
    </message>
    <message>
        <source>%1 is not a field; write table.id.field</source>
        <translation>%1 — не поле; пишите table.id.field</translation>
    </message>
    <message>
        <source>there is no table &quot;%1&quot;</source>
        <translation>нет таблицы «%1»</translation>
    </message>
    <message>
        <source>there is no &quot;%1&quot; in %2</source>
        <translation>в %2 нет «%1»</translation>
    </message>
    <message>
        <source>Fights</source>
        <translation>Бои</translation>
    </message>
    <message>
        <source>Who fights whom. Each fight is played many times.</source>
        <translation>Кто с кем сражается. Каждый бой разыгрывается много раз.</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>Стороны</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Участники</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Лимит времени</translation>
    </message>
    <message>
        <source>rounds</source>
        <translation>раунд.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Values that rules read as fight.NAME, such as a distance.</source>
        <translation>Значения, доступные правилам как fight.NAME, например дистанция.</translation>
    </message>
    <message>
        <source>Loss rate</source>
        <translation>Доля поражений</translation>
    </message>
    <message>
        <source>Draw rate</source>
        <translation>Доля ничьих</translation>
    </message>
    <message>
        <source>Short length (P10)</source>
        <translation>Короткий бой (P10)</translation>
    </message>
    <message>
        <source>Median length</source>
        <translation>Медиана длительности</translation>
    </message>
    <message>
        <source>Long length (P90)</source>
        <translation>Долгий бой (P90)</translation>
    </message>
    <message>
        <source>Journeys</source>
        <translation>Прокачки</translation>
    </message>
    <message>
        <source>The tracks that earn XP. The others stay at their first level.</source>
        <translation>Шкалы, в которые идёт опыт. Остальные остаются на начальном уровне.</translation>
    </message>
    <message>
        <source>Reward rule</source>
        <translation>Правило награды</translation>
    </message>
    <message>
        <source>Play until</source>
        <translation>Условие конца</translation>
    </message>
    <message>
        <source>The journey ends when this holds.</source>
        <translation>Прокачка заканчивается, когда выполнено это условие.</translation>
    </message>
    <message>
        <source>The journey ends here at the latest.</source>
        <translation>Дольше этого прокачка не продлится.</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>ч</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Игроки</translation>
    </message>
    <message>
        <source>With more than one, results are the median player&apos;s.</source>
        <translation>Если игроков несколько, показываются результаты медианного.</translation>
    </message>
    <message>
        <source>Activities</source>
        <translation>Занятия</translation>
    </message>
    <message>
        <source>The player does the first whose condition holds.</source>
        <translation>Игрок выбирает первое занятие, условие которого выполнено.</translation>
    </message>
    <message>
        <source>Time per kill</source>
        <translation>Время на убийство</translation>
    </message>
    <message>
        <source>s</source>
        <translation>с</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Значения</translation>
    </message>
    <message>
        <source>Reward limits</source>
        <translation>Лимиты наград</translation>
    </message>
    <message>
        <source>Too many kills within a window of time lock all rewards for a while.</source>
        <translation>Если убийств за период слишком много, все награды на время блокируются.</translation>
    </message>
    <message>
        <source>Kills allowed</source>
        <translation>Лимит убийств</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Период</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Блокировка</translation>
    </message>
    <message>
        <source>Empty means one window long.</source>
        <translation>Если пусто — на один период.</translation>
    </message>
    <message>
        <source>Hours to reach a level</source>
        <translation>Часов до уровня</translation>
    </message>
    <message>
        <source>Kills to reach a level</source>
        <translation>Убийств до уровня</translation>
    </message>
    <message>
        <source>Level after some hours</source>
        <translation>Уровень по часам игры</translation>
    </message>
    <message>
        <source>Level after some kills</source>
        <translation>Уровень по числу убийств</translation>
    </message>
    <message>
        <source>Hours played</source>
        <translation>Часов сыграно</translation>
    </message>
    <message>
        <source>Kills made</source>
        <translation>Всего убийств</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>Оси</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Графики</translation>
    </message>
    <message>
        <source>Charts redraw whenever something that they read changes.</source>
        <translation>Графики перерисовываются при любом изменении их исходных данных.</translation>
    </message>
    <message>
        <source>What the chart draws.</source>
        <translation>Что показывает график.</translation>
    </message>
    <message>
        <source>values over a range</source>
        <translation>значения в диапазоне</translation>
    </message>
    <message>
        <source>bars</source>
        <translation>столбцы</translation>
    </message>
    <message>
        <source>the odds of a roll</source>
        <translation>вероятности броска</translation>
    </message>
    <message>
        <source>the length of a fight</source>
        <translation>длительность боя</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Бой</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Ряды</translation>
    </message>
    <message>
        <source>One line, or one set of bars, for each.</source>
        <translation>Каждый ряд — одна линия или один набор столбцов.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Подпись</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Переменная</translation>
    </message>
    <message>
        <source>The name by which the series read the horizontal axis.</source>
        <translation>Имя, под которым рядам доступно значение горизонтальной оси.</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Что менять</translation>
    </message>
    <message>
        <source>The path of a number that takes each value of the range in turn.</source>
        <translation>Путь к числу, которое по очереди принимает все значения диапазона.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>От</translation>
    </message>
    <message>
        <source>To</source>
        <translation>До</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Шаг</translation>
    </message>
    <message>
        <source>Horizontal title</source>
        <translation>Подпись оси X</translation>
    </message>
    <message>
        <source>Vertical title</source>
        <translation>Подпись оси Y</translation>
    </message>
    <message>
        <source>As percent</source>
        <translation>В процентах</translation>
    </message>
    <message>
        <source>Shows 0.5 as 50%.</source>
        <translation>Показывает 0.5 как 50%.</translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation>Лог. масштаб</translation>
    </message>
    <message>
        <source>For values that grow very fast.</source>
        <translation>Для значений, которые растут очень быстро.</translation>
    </message>
    <message>
        <source>The numbers that are pinned beside the charts.</source>
        <translation>Числа, закреплённые рядом с графиками.</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Число</translation>
    </message>
    <message>
        <source>The path of the number that it moves.</source>
        <translation>Путь к числу, которое меняет ползунок.</translation>
    </message>
    <message>
        <source>records are based on one another more than %1 deep</source>
        <translation>цепочка записей, основанных друг на друге, длиннее %1</translation>
    </message>
    <message>
        <source>these records are based on one another in a circle</source>
        <translation>эти записи основаны друг на друге по кругу</translation>
    </message>
    <message>
        <source>the field is computed, so this stored value is not used</source>
        <translation>поле вычисляется, поэтому сохранённое значение не используется</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a parameter: each needs a plain name of its own</source>
        <translation>«%1» не может быть параметром: каждому нужно своё простое имя</translation>
    </message>
    <message>
        <source>there is no such field; the value is kept but not used</source>
        <translation>такого поля нет; значение хранится, но не используется</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ambiguous; write it with no comma, or with a decimal point</source>
        <translation>«%1» можно понять по-разному; уберите запятую или замените её точкой</translation>
    </message>
    <message>
        <source>write decimals with a point, as in 1.5</source>
        <translation>дробную часть отделяйте точкой, например 1.5</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number</source>
        <translation>«%1» — не число</translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation>%1 — не целое число</translation>
    </message>
    <message>
        <source>%1 is below the lowest value allowed, %2</source>
        <translation>%1 меньше допустимого минимума (%2)</translation>
    </message>
    <message>
        <source>%1 is above the highest value allowed, %2</source>
        <translation>%1 больше допустимого максимума (%2)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not true or false</source>
        <translation>«%1» — не true и не false</translation>
    </message>
    <message>
        <source>%1 is not text</source>
        <translation>%1 — не текст</translation>
    </message>
    <message>
        <source>%1 is not a formula</source>
        <translation>%1 — не формула</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a list</source>
        <translation>«%1» — не список</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a set of named values</source>
        <translation>«%1» — не набор именованных значений</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>да</translation>
    </message>
    <message>
        <source>no</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>файл пуст</translation>
    </message>
    <message>
        <source>this would overwrite a project&apos;s own file; choose another place</source>
        <translation>так будет перезаписан файл самого проекта; выберите другое место</translation>
    </message>
    <message>
        <source>INI cannot hold the name %1</source>
        <translation>имя %1 нельзя записать в INI</translation>
    </message>
    <message>
        <source>INI ignores letter case, so it cannot tell %1 from an earlier name</source>
        <translation>в INI регистр букв не учитывается, поэтому %1 совпадает с одним из предыдущих имён</translation>
    </message>
    <message>
        <source>two columns are named &quot;%1&quot;</source>
        <translation>два столбца называются «%1»</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>строка %1, столбец %2: %3</translation>
    </message>
    <message>
        <source>%1 (for %2)</source>
        <translation>%1 (для %2)</translation>
    </message>
    <message>
        <source>there are too few values to choose from</source>
        <translation>слишком мало значений для выбора</translation>
    </message>
    <message>
        <source>the rank must be a fixed whole number from 1 to %1</source>
        <translation>место в списке должно быть неслучайным целым числом от 1 до %1</translation>
    </message>
    <message>
        <source>with() needs the path of a field before the = sign</source>
        <translation>в with() перед знаком = нужен путь к полю</translation>
    </message>
    <message>
        <source>unknown function &quot;%1&quot;</source>
        <translation>неизвестная функция «%1»</translation>
    </message>
    <message>
        <source>write == to compare two values</source>
        <translation>чтобы сравнить два значения, пишите ==</translation>
    </message>
    <message>
        <source>&quot;for&quot; belongs inside sum, count, min, max, average, large, any or all</source>
        <translation>«for» можно писать только внутри sum, count, min, max, average, large, any или all</translation>
    </message>
    <message>
        <source>one outcome is a number, but this one is empty or text</source>
        <translation>один исход — число, а этот — пустое значение или текст</translation>
    </message>
    <message>
        <source>the formula is too large to work out</source>
        <translation>формула слишком велика для вычисления</translation>
    </message>
    <message>
        <source>this depends on chance, but a fixed number is needed here; put it inside mean() or odds()</source>
        <translation>это случайная величина, а здесь нужно определённое число; поместите её в mean() или odds()</translation>
    </message>
    <message>
        <source>%1 is empty; give it a value, or use default()</source>
        <translation>в %1 пусто; задайте значение или используйте default()</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, not a number</source>
        <translation>%1 — это «%2», а не число</translation>
    </message>
    <message>
        <source>formulas lead into one another more than %1 deep</source>
        <translation>цепочка формул, вызывающих друг друга, длиннее %1</translation>
    </message>
    <message>
        <source>%1 is empty</source>
        <translation>в %1 пусто</translation>
    </message>
    <message>
        <source>the key is empty</source>
        <translation>ключ пуст</translation>
    </message>
    <message>
        <source>only a record has parts such as &quot;%1&quot;</source>
        <translation>части вроде «%1» есть только у записей</translation>
    </message>
    <message>
        <source>%1 has no entry with this number</source>
        <translation>в %1 нет элемента с таким номером</translation>
    </message>
    <message>
        <source>unknown name &quot;%1&quot;; for one die write 1%1</source>
        <translation>неизвестное имя «%1»; для одной кости пишите 1%1</translation>
    </message>
    <message>
        <source>unknown name &quot;%1&quot;</source>
        <translation>неизвестное имя «%1»</translation>
    </message>
    <message>
        <source>%1 has no &quot;%2&quot;</source>
        <translation>у %1 нет «%2»</translation>
    </message>
    <message>
        <source>%1 is not a function; is a * missing before the bracket?</source>
        <translation>%1 — не функция; возможно, перед скобкой пропущен знак *</translation>
    </message>
    <message>
        <source>only charts, goals and exports may read simulation results or use with()</source>
        <translation>результаты симуляций и with() доступны только в графиках, целях и экспорте</translation>
    </message>
    <message>
        <source>this is a cycle: %1</source>
        <translation>ссылки замыкаются в круг: %1</translation>
    </message>
    <message>
        <source>column %1: %2</source>
        <translation>позиция %1: %2</translation>
    </message>
    <message>
        <source>%1 is beyond the range of numbers</source>
        <translation>%1 выходит за пределы допустимых чисел</translation>
    </message>
    <message>
        <source>the closing quote is missing</source>
        <translation>нет закрывающей кавычки</translation>
    </message>
    <message>
        <source>separate arguments with commas, and steps with new lines</source>
        <translation>аргументы разделяйте запятыми, а шаги пишите с новой строки</translation>
    </message>
    <message>
        <source>% goes right after a number; for a remainder use mod(a, b)</source>
        <translation>знак % ставится сразу после числа; для остатка от деления есть mod(a, b)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no meaning in a formula</source>
        <translation>«%1» ничего не значит в формуле</translation>
    </message>
    <message>
        <source>the keys of a look-up must be fixed numbers</source>
        <translation>ключи для поиска должны быть неслучайными числами</translation>
    </message>
    <message>
        <source>the table has no rows to interpolate between</source>
        <translation>в таблице нет строк для интерполяции</translation>
    </message>
    <message>
        <source>these rolls have too many outcomes for exact odds</source>
        <translation>у этих бросков слишком много исходов для точного расчёта вероятностей</translation>
    </message>
    <message>
        <source>there are no exact odds for this use of uniform(); use dice or chance() instead</source>
        <translation>при таком использовании uniform() точные вероятности не рассчитать; используйте кости или chance()</translation>
    </message>
    <message>
        <source>uniform() has too many outcomes to list; use dice</source>
        <translation>у uniform() слишком много исходов, чтобы их перечислить; используйте кости</translation>
    </message>
    <message>
        <source>division by zero</source>
        <translation>деление на ноль</translation>
    </message>
    <message>
        <source>%1 has no square root</source>
        <translation>из %1 нельзя извлечь квадратный корень</translation>
    </message>
    <message>
        <source>%1 has no logarithm</source>
        <translation>у %1 нет логарифма</translation>
    </message>
    <message>
        <source>%1 to the power %2 is not a number</source>
        <translation>%1 в степени %2 — не число</translation>
    </message>
    <message>
        <source>the result is too large for a number (infinity)</source>
        <translation>результат слишком велик (бесконечность)</translation>
    </message>
    <message>
        <source>uniform needs the lower number first, but got %1 and %2</source>
        <translation>в uniform первым должно идти меньшее число, а указаны %1 и %2</translation>
    </message>
    <message>
        <source>cannot roll %1 dice of %2 sides: both must be whole, with 0 to %3 dice of 1 to %4 sides</source>
        <translation>нельзя бросить кости (костей: %1, граней: %2): нужны целые числа, костей от 0 до %3, граней от 1 до %4</translation>
    </message>
    <message>
        <source>every line but the last needs a name, as in total = a + b</source>
        <translation>каждой строке, кроме последней, нужно имя, например total = a + b</translation>
    </message>
    <message>
        <source>an operator such as + or *</source>
        <translation>знак действия, например + или *</translation>
    </message>
    <message>
        <source>the formula ends where %1 is needed</source>
        <translation>формула обрывается там, где ожидается %1</translation>
    </message>
    <message>
        <source>expected %1, but found &quot;%2&quot;</source>
        <translation>вместо «%2» ожидается %1</translation>
    </message>
    <message>
        <source>the formula nests more than %1 deep; split it into steps</source>
        <translation>глубина вложенности формулы больше %1; разбейте её на шаги</translation>
    </message>
    <message>
        <source>there is already a step named &quot;%1&quot;</source>
        <translation>шаг «%1» уже есть</translation>
    </message>
    <message>
        <source>comparisons do not chain; write a &lt; b and b &lt; c</source>
        <translation>сравнения нельзя писать цепочкой; пишите a &lt; b and b &lt; c</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>имя</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>значение</translation>
    </message>
    <message>
        <source>the formula is longer than %1 characters</source>
        <translation>символов в формуле больше %1</translation>
    </message>
    <message>
        <source>a kill must take some time, not %1 s</source>
        <translation>время на убийство должно быть больше нуля, а не %1 с</translation>
    </message>
    <message>
        <source>level %1 needs a negative amount of XP</source>
        <translation>для уровня %1 получается отрицательное количество опыта</translation>
    </message>
    <message>
        <source>the level passes %1; is the XP needed too low?</source>
        <translation>уровень превышает %1; возможно, требуется слишком мало опыта</translation>
    </message>
    <message>
        <source>a journey needs at least one activity</source>
        <translation>для прокачки нужно хотя бы одно занятие</translation>
    </message>
    <message>
        <source>this track is listed twice</source>
        <translation>эта шкала указана дважды</translation>
    </message>
    <message>
        <source>it cannot be negative</source>
        <translation>значение не может быть отрицательным</translation>
    </message>
    <message>
        <source>the result</source>
        <translation>результат</translation>
    </message>
    <message>
        <source>its goal is reached</source>
        <translation>цель достигнута</translation>
    </message>
    <message>
        <source>every track is at its highest level</source>
        <translation>все шкалы достигли максимального уровня</translation>
    </message>
    <message>
        <source>its time limit is reached</source>
        <translation>исчерпан лимит времени</translation>
    </message>
    <message>
        <source>the limit of %1 kills is reached</source>
        <translation>достигнут предел числа убийств (%1)</translation>
    </message>
    <message>
        <source>base value</source>
        <translation>базовое значение</translation>
    </message>
    <message>
        <source>a formula that is used as a rule takes no parameters</source>
        <translation>у формулы, которая служит правилом, не должно быть параметров</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a value only while a simulation runs</source>
        <translation>у «%1» есть значение только во время симуляции</translation>
    </message>
    <message>
        <source>stacked</source>
        <translation>с модификаторами</translation>
    </message>
    <message>
        <source>%1 is too large to calculate with exactly</source>
        <translation>число %1 слишком велико для точных вычислений</translation>
    </message>
    <message>
        <source>another program is changing it; try again</source>
        <translation>сейчас изменяется другой программой; попробуйте ещё раз</translation>
    </message>
    <message>
        <source>it is read-only, or its folder is</source>
        <translation>файл или его папка доступны только для чтения</translation>
    </message>
    <message>
        <source>the file is damaged</source>
        <translation>файл повреждён</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>на диске нет места</translation>
    </message>
    <message>
        <source>the file cannot be used (%1)</source>
        <translation>не удаётся использовать файл (%1)</translation>
    </message>
    <message>
        <source>%1 is read-only; make a copy with: steelyard new game.steelyard --from %1</source>
        <translation>%1 — только для чтения; сделайте копию: steelyard new game.steelyard --from %1</translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation>нет такого файла или папки</translation>
    </message>
    <message>
        <source>there is nothing to undo</source>
        <translation>нечего отменять</translation>
    </message>
    <message>
        <source>there is nothing to redo</source>
        <translation>нечего повторять</translation>
    </message>
    <message>
        <source>Changed on disk</source>
        <translation>Изменено на диске</translation>
    </message>
    <message>
        <source>it was saved by a newer Steelyard, in format %1; this one reads up to format %2</source>
        <translation>проект сохранён более новой версией Steelyard в формате %1, а эта читает форматы не новее %2</translation>
    </message>
    <message>
        <source>table &quot;%1&quot;: %2</source>
        <translation>таблица «%1»: %2</translation>
    </message>
    <message>
        <source>the stored history is damaged</source>
        <translation>сохранённая история повреждена</translation>
    </message>
    <message>
        <source>there is no sample &quot;%1&quot;; there are: %2</source>
        <translation>нет примера «%1»; есть такие: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a new project&apos;s path</source>
        <translation>«%1» не годится как путь нового проекта</translation>
    </message>
    <message>
        <source>this is not a Steelyard project</source>
        <translation>это не проект Steelyard</translation>
    </message>
    <message>
        <source>the record %1 is damaged</source>
        <translation>запись %1 повреждена</translation>
    </message>
    <message>
        <source>a baseline needs a name</source>
        <translation>эталону нужно название</translation>
    </message>
    <message>
        <source>there is no baseline &quot;%1&quot;</source>
        <translation>нет эталона «%1»</translation>
    </message>
    <message>
        <source>this is not a Steelyard project: the folder has no %1</source>
        <translation>это не проект Steelyard: в папке нет %1</translation>
    </message>
    <message>
        <source>the list &quot;records&quot; is missing</source>
        <translation>нет списка «records»</translation>
    </message>
    <message>
        <source>record %1 needs an &quot;id&quot; in quotes</source>
        <translation>записи %1 нужен «id» в кавычках</translation>
    </message>
    <message>
        <source>it cannot be removed</source>
        <translation>не удаётся удалить</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Идёт расчёт…</translation>
    </message>
    <message>
        <source>Stopped. Choose Recompute from the chart&apos;s menu.</source>
        <translation>Остановлено. Выберите «Пересчитать» в меню графика.</translation>
    </message>
    <message>
        <source>Chart menu</source>
        <translation>Меню графика</translation>
    </message>
    <message>
        <source>Edit this chart</source>
        <translation>Изменить график</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Уменьшить масштаб</translation>
    </message>
    <message>
        <source>Recompute</source>
        <translation>Пересчитать</translation>
    </message>
    <message>
        <source>Go to the problem</source>
        <translation>Перейти к проблеме</translation>
    </message>
    <message>
        <source>Copy as a picture</source>
        <translation>Копировать как картинку</translation>
    </message>
    <message>
        <source>Copy as data</source>
        <translation>Копировать как данные</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Сохранить как…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Save the chart</source>
        <translation>Сохранить график</translation>
    </message>
    <message>
        <source>a chart is saved as .png, .svg or .csv</source>
        <translation>график можно сохранить как .png, .svg или .csv</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Все</translation>
    </message>
    <message>
        <source>Show every chart, not only those that depend on the selected record.</source>
        <translation>Показывать все графики, а не только те, что зависят от выбранной записи.</translation>
    </message>
    <message>
        <source>The dashed line in each chart shows this version of the project.</source>
        <translation>Пунктир на каждом графике показывает эту версию проекта.</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Сравнить с</translation>
    </message>
    <message>
        <source>Charts of %1</source>
        <translation>Графики: %1</translation>
    </message>
    <message>
        <source>as it was opened</source>
        <translation>версией при открытии</translation>
    </message>
    <message>
        <source>now</source>
        <translation>сейчас</translation>
    </message>
    <message>
        <source>Level over the hours</source>
        <translation>Уровень по часам игры</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>Прокачка</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>How a result changes with a number</source>
        <translation>Как результат зависит от числа</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Таблица</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Запись</translation>
    </message>
    <message>
        <source>Any formula of x, over a range</source>
        <translation>Любая формула от x в диапазоне</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Заготовка</translation>
    </message>
    <message>
        <source>x squared</source>
        <translation>x в квадрате</translation>
    </message>
    <message>
        <source>The odds of a dice roll</source>
        <translation>Вероятности броска костей</translation>
    </message>
    <message>
        <source>The better of two d20</source>
        <translation>Лучший из двух d20</translation>
    </message>
    <message>
        <source>A bar for each record of a table</source>
        <translation>По столбцу на каждую запись таблицы</translation>
    </message>
    <message>
        <source>to</source>
        <translation>до</translation>
    </message>
    <message>
        <source>step</source>
        <translation>шаг</translation>
    </message>
    <message>
        <source>New chart</source>
        <translation>Новый график</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>A file for each table</source>
        <translation>По файлу на таблицу</translation>
    </message>
    <message>
        <source>Export for the game</source>
        <translation>Экспорт для игры</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Предпросмотр</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспортировать</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Папка</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>Выберите папку</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Формат</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Таблицы</translation>
    </message>
    <message>
        <source>Choose a folder and at least one table.</source>
        <translation>Выберите папку и хотя бы одну таблицу.</translation>
    </message>
    <message>
        <source>Drafts are left out.</source>
        <translation>Черновики не экспортируются.</translation>
    </message>
    <message>
        <source>This replaces: %1</source>
        <translation>Будет заменено: %1</translation>
    </message>
    <message>
        <source>New field</source>
        <translation>Новое поле</translation>
    </message>
    <message>
        <source>Change field</source>
        <translation>Изменить поле</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
    <message>
        <source>one value</source>
        <translation>одно значение</translation>
    </message>
    <message>
        <source>a list of values</source>
        <translation>список значений</translation>
    </message>
    <message>
        <source>a value for each key</source>
        <translation>по значению на ключ</translation>
    </message>
    <message>
        <source>any text</source>
        <translation>любой текст</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Содержит</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Ключи</translation>
    </message>
    <message>
        <source>Points at</source>
        <translation>Ссылается на</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Варианты</translation>
    </message>
    <message>
        <source>Separated by commas</source>
        <translation>Через запятую</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>По умолчанию</translation>
    </message>
    <message>
        <source>Help text</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Поля</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>How formulas and the game&apos;s files refer to it. It can be renamed later.</source>
        <translation>Имя для формул и файлов игры. Его можно изменить позже.</translation>
    </message>
    <message>
        <source>There is nothing in %1 to choose yet. Add a record there first.</source>
        <translation>В таблице «%1» пока не из чего выбирать. Сначала добавьте туда запись.</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>Добавить в «%1»</translation>
    </message>
    <message>
        <source>New table</source>
        <translation>Новая таблица</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Переименовать</translation>
    </message>
    <message>
        <source>Every link and formula that uses it follows.</source>
        <translation>Все ссылки и формулы обновятся сами.</translation>
    </message>
    <message>
        <source>%1 (%2 records)</source>
        <translation>%1 (записей: %2)</translation>
    </message>
    <message>
        <source>All of its values go with it. Undo brings them back.</source>
        <translation>Все значения тоже будут удалены. Их вернёт команда «Отменить».</translation>
    </message>
    <message>
        <source>It is used here, and these places will show as problems:</source>
        <translation>Это используется в других местах, и там появятся проблемы:</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>От %1 до %2.</translation>
    </message>
    <message>
        <source>At least %1.</source>
        <translation>Не меньше %1.</translation>
    </message>
    <message>
        <source>At most %1.</source>
        <translation>Не больше %1.</translation>
    </message>
    <message>
        <source>In formulas: %1</source>
        <translation>В формулах: %1</translation>
    </message>
    <message>
        <source>Values to try</source>
        <translation>Пробные значения</translation>
    </message>
    <message>
        <source>Try it with: %1</source>
        <translation>Подставьте: %1</translation>
    </message>
    <message>
        <source>Unknown fields</source>
        <translation>Неизвестные поля</translation>
    </message>
    <message>
        <source>Slider, chart or explanation</source>
        <translation>Ползунок, график или объяснение</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Выше</translation>
    </message>
    <message>
        <source>Add records to %1 first.</source>
        <translation>Сначала добавьте записи в «%1».</translation>
    </message>
    <message>
        <source>none</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>error</source>
        <translation>ошибка</translation>
    </message>
    <message>
        <source>Inherited, or the field&apos;s default. Type to set its own value.</source>
        <translation>Унаследовано или взято по умолчанию. Введите значение, чтобы задать своё.</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Фильтр</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Добавить…</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Дублировать</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Переименовать…</translation>
    </message>
    <message>
        <source>Add field…</source>
        <translation>Добавить поле…</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Записи</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (копия)</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>Дублировать %1</translation>
    </message>
    <message>
        <source>Clear %1</source>
        <translation>Очистить %1</translation>
    </message>
    <message>
        <source>Change field…</source>
        <translation>Изменить поле…</translation>
    </message>
    <message>
        <source>Rename field…</source>
        <translation>Переименовать поле…</translation>
    </message>
    <message>
        <source>Delete field…</source>
        <translation>Удалить поле…</translation>
    </message>
    <message>
        <source>Double-click a step to go back or forward to it.</source>
        <translation>Дважды щёлкните шаг, чтобы перейти к нему.</translation>
    </message>
    <message>
        <source>The beginning</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>Select a record to see all of its fields.</source>
        <translation>Выберите запись, чтобы увидеть все её поля.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Studies</source>
        <translation>Анализ</translation>
    </message>
    <message>
        <source>Your tables</source>
        <translation>Ваши таблицы</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Причина</translation>
    </message>
    <message>
        <source>Nothing uses the selected record.</source>
        <translation>Выбранная запись нигде не используется.</translation>
    </message>
    <message>
        <source>Select a cell to see where its value comes from.</source>
        <translation>Выберите ячейку, чтобы узнать, откуда берётся её значение.</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Открепить</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Сбросить</translation>
    </message>
    <message>
        <source>Unpin %1</source>
        <translation>Открепить %1</translation>
    </message>
    <message>
        <source>Right-click any number and choose Pin as a slider.</source>
        <translation>Щёлкните любое число правой кнопкой и выберите «Закрепить как ползунок».</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Остановить</translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation>Идёт симуляция</translation>
    </message>
    <message>
        <source>Every change is saved in %1</source>
        <translation>Все изменения сохраняются в %1</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Проблем нет</translation>
    </message>
    <message>
        <source>Problems: %1</source>
        <translation>Проблем: %1</translation>
    </message>
    <message>
        <source>Pin as a slider</source>
        <translation>Закрепить как ползунок</translation>
    </message>
    <message>
        <source>Pin %1</source>
        <translation>Закрепить %1</translation>
    </message>
    <message>
        <source>Chart…</source>
        <translation>График…</translation>
    </message>
    <message>
        <source>Why this number?</source>
        <translation>Откуда это число?</translation>
    </message>
    <message>
        <source>Copy its name for formulas</source>
        <translation>Копировать имя для формул</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Очистить</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>A .steelyard file.</source>
        <translation>Файл .steelyard.</translation>
    </message>
    <message>
        <source>The projects that you open will be listed here.</source>
        <translation>Здесь появятся проекты, которые вы открывали.</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Примеры</translation>
    </message>
    <message>
        <source>A sample opens as your own copy, so change anything.</source>
        <translation>Пример открывается как ваша копия, так что меняйте что угодно.</translation>
    </message>
    <message>
        <source>Edit your game&apos;s numbers, watch fights and levelling change, and export the files that your game loads.</source>
        <translation>Меняйте числа своей игры, смотрите, как это влияет на бои и прокачку, и экспортируйте файлы для игры.</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Изменить %1</translation>
    </message>
    <message>
        <source>Equip, fit, use or store things, by the game&apos;s rules</source>
        <translation>Надеть, установить, использовать или убрать вещи по правилам игры</translation>
    </message>
    <message>
        <source>Print a character&apos;s stats, resists and equipment</source>
        <translation>Вывести характеристики, сопротивления и снаряжение персонажа</translation>
    </message>
    <message>
        <source>Print a loot table&apos;s real odds</source>
        <translation>Вывести реальные шансы таблицы добычи</translation>
    </message>
    <message>
        <source>Wins: %1</source>
        <translation>Победы: %1</translation>
    </message>
    <message>
        <source>A character, a container or an inventory</source>
        <translation>Персонаж, контейнер или инвентарь</translation>
    </message>
    <message>
        <source>The loot table&apos;s id</source>
        <translation>id таблицы добычи</translation>
    </message>
    <message>
        <source>Also open it this many times</source>
        <translation>Также открыть её столько раз</translation>
    </message>
    <message>
        <source>Real odds</source>
        <translation>Реальный шанс</translation>
    </message>
    <message>
        <source>Mean tries</source>
        <translation>Попыток в среднем</translation>
    </message>
    <message>
        <source>Median tries</source>
        <translation>Медиана попыток</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Выпало</translation>
    </message>
    <message>
        <source>%1 takes both hands</source>
        <translation>%1 — в обеих руках</translation>
    </message>
    <message>
        <source>Durability</source>
        <translation>Прочность</translation>
    </message>
    <message>
        <source>Ammo</source>
        <translation>Боезапас</translation>
    </message>
    <message>
        <source>Shield HP</source>
        <translation>Здоровье щита</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Осталось</translation>
    </message>
    <message>
        <source>gives nothing: %1</source>
        <translation>не действует: %1</translation>
    </message>
    <message>
        <source>The character&apos;s id</source>
        <translation>id персонажа</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Поражения</translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation>Инвентарь</translation>
    </message>
    <message>
        <source>Weight carried</source>
        <translation>Вес вещей</translation>
    </message>
    <message>
        <source>Points left</source>
        <translation>Осталось очков</translation>
    </message>
    <message>
        <source>Resists</source>
        <translation>Сопротивления</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Здоровье</translation>
    </message>
    <message>
        <source>Resist: %1</source>
        <translation>Сопротивление: %1</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>Значок</translation>
    </message>
    <message>
        <source>Pick one, or drop a picture on it.</source>
        <translation>Выберите значок или перетащите сюда картинку.</translation>
    </message>
    <message>
        <source>The abilities that it gives its owner.</source>
        <translation>Способности, которые получает владелец.</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Тело</translation>
    </message>
    <message>
        <source>Empty means the class&apos;s body, or else every slot.</source>
        <translation>Если пусто — тело класса, а без него — все слоты.</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Уровни</translation>
    </message>
    <message>
        <source>A track that is not listed is at its first level.</source>
        <translation>Шкала, которой нет в списке, остаётся на начальном уровне.</translation>
    </message>
    <message>
        <source>Perk ranks</source>
        <translation>Ранги перков</translation>
    </message>
    <message>
        <source>Resists by slot</source>
        <translation>Сопротивления по слотам</translation>
    </message>
    <message>
        <source>Health of body parts</source>
        <translation>Здоровье частей тела</translation>
    </message>
    <message>
        <source>Perks</source>
        <translation>Перки</translation>
    </message>
    <message>
        <source>What characters spend points on. A perk&apos;s modifiers count once for each rank.</source>
        <translation>То, на что персонажи тратят очки. Модификаторы перка учитываются за каждый ранг.</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Шкала опыта</translation>
    </message>
    <message>
        <source>The track whose level unlocks it and whose points pay for it.</source>
        <translation>Шкала, уровень которой открывает перк и очки которой на него тратятся.</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>Ранги</translation>
    </message>
    <message>
        <source>Points a rank</source>
        <translation>Очков за ранг</translation>
    </message>
    <message>
        <source>Unlocks at level</source>
        <translation>Доступен с уровня</translation>
    </message>
    <message>
        <source>Needs ranks in</source>
        <translation>Нужны ранги в</translation>
    </message>
    <message>
        <source>Own perks</source>
        <translation>Свои перки</translation>
    </message>
    <message>
        <source>A perk that no class lists is open to all.</source>
        <translation>Перк, не указанный ни у одного класса, доступен всем.</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Длительность</translation>
    </message>
    <message>
        <source>In the game&apos;s turns or seconds. Empty means for ever.</source>
        <translation>В игровых ходах или секундах. Если пусто — навсегда.</translation>
    </message>
    <message>
        <source>Rarity</source>
        <translation>Редкость</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Описание</translation>
    </message>
    <message>
        <source>What players read about it.</source>
        <translation>Текст, который увидят игроки.</translation>
    </message>
    <message>
        <source>Needs a slot with</source>
        <translation>Нужен слот с тегами</translation>
    </message>
    <message>
        <source>The slot or body part must have all of these tags.</source>
        <translation>У слота или части тела должны быть все эти теги.</translation>
    </message>
    <message>
        <source>It decides which fields the item has, and where it goes.</source>
        <translation>Определяет, какие поля есть у предмета и куда он надевается.</translation>
    </message>
    <message>
        <source>Damage type</source>
        <translation>Тип урона</translation>
    </message>
    <message>
        <source>Two-handed</source>
        <translation>Двуручный</translation>
    </message>
    <message>
        <source>It fills its slot&apos;s second hand too.</source>
        <translation>Занимает и слот второй руки.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Вес</translation>
    </message>
    <message>
        <source>Stack size</source>
        <translation>Размер стопки</translation>
    </message>
    <message>
        <source>How many share one place in an inventory.</source>
        <translation>Сколько штук помещается на одном месте в инвентаре.</translation>
    </message>
    <message>
        <source>Gives</source>
        <translation>Даёт</translation>
    </message>
    <message>
        <source>Its owner has these while it is equipped.</source>
        <translation>Действуют на владельца, пока предмет надет.</translation>
    </message>
    <message>
        <source>When used</source>
        <translation>При использовании</translation>
    </message>
    <message>
        <source>Using it up gives this status, unless the user has it already.</source>
        <translation>Предмет расходуется и даёт этот статус, если его ещё нет.</translation>
    </message>
    <message>
        <source>Upgrade slots</source>
        <translation>Гнёзда улучшений</translation>
    </message>
    <message>
        <source>Each tag is a slot for one upgrade with that tag.</source>
        <translation>Каждый тег — гнездо для одного улучшения с этим тегом.</translation>
    </message>
    <message>
        <source>To equip</source>
        <translation>Чтобы надеть</translation>
    </message>
    <message>
        <source>Needs at least</source>
        <translation>Нужно не меньше</translation>
    </message>
    <message>
        <source>Needs the tags</source>
        <translation>Нужны теги</translation>
    </message>
    <message>
        <source>Refused with the tags</source>
        <translation>Запрещающие теги</translation>
    </message>
    <message>
        <source>Cost to equip</source>
        <translation>Цена надевания</translation>
    </message>
    <message>
        <source>In action points.</source>
        <translation>В очках действия.</translation>
    </message>
    <message>
        <source>Wear</source>
        <translation>Износ</translation>
    </message>
    <message>
        <source>At 0 it stays equipped but gives nothing.</source>
        <translation>При 0 предмет остаётся надетым, но не действует.</translation>
    </message>
    <message>
        <source>Wear rate</source>
        <translation>Скорость износа</translation>
    </message>
    <message>
        <source>All wear is multiplied by this. Empty means 1.</source>
        <translation>Множитель любого износа. Если пусто — 1.</translation>
    </message>
    <message>
        <source>Self-repair</source>
        <translation>Самопочинка</translation>
    </message>
    <message>
        <source>The share of each hit that comes back as durability.</source>
        <translation>Доля каждого удара, которая возвращается как прочность.</translation>
    </message>
    <message>
        <source>Repaired with</source>
        <translation>Чем чинится</translation>
    </message>
    <message>
        <source>Lasts for</source>
        <translation>Срок действия</translation>
    </message>
    <message>
        <source>Empty or 0 means for ever.</source>
        <translation>Если пусто или 0 — навсегда.</translation>
    </message>
    <message>
        <source>turns</source>
        <translation>ход.</translation>
    </message>
    <message>
        <source>Summoned</source>
        <translation>Призванный</translation>
    </message>
    <message>
        <source>It vanishes when it is taken off.</source>
        <translation>Исчезает, если его снять.</translation>
    </message>
    <message>
        <source>The shots that it holds.</source>
        <translation>Сколько выстрелов вмещает.</translation>
    </message>
    <message>
        <source>Loaded with</source>
        <translation>Чем заряжается</translation>
    </message>
    <message>
        <source>Cost to reload</source>
        <translation>Цена перезарядки</translation>
    </message>
    <message>
        <source>Gone when empty</source>
        <translation>Исчезает без зарядов</translation>
    </message>
    <message>
        <source>When empty becomes</source>
        <translation>Без зарядов становится</translation>
    </message>
    <message>
        <source>Empty means full.</source>
        <translation>Если пусто — максимум.</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Количество</translation>
    </message>
    <message>
        <source>For a stack of equal items.</source>
        <translation>Для стопки одинаковых предметов.</translation>
    </message>
    <message>
        <source>Empty means as long as the item lasts; 0 means for ever.</source>
        <translation>Если пусто — весь срок действия предмета; 0 — навсегда.</translation>
    </message>
    <message>
        <source>With upgrades</source>
        <translation>С улучшениями</translation>
    </message>
    <message>
        <source>Fits the slot</source>
        <translation>Для гнезда</translation>
    </message>
    <message>
        <source>It takes one of an item&apos;s upgrade slots with this tag. Empty needs no slot.</source>
        <translation>Занимает у предмета одно гнездо улучшения с этим тегом. Если пусто — гнездо не нужно.</translation>
    </message>
    <message>
        <source>Only for the kinds</source>
        <translation>Только для видов</translation>
    </message>
    <message>
        <source>Empty means any.</source>
        <translation>Если пусто — без ограничения.</translation>
    </message>
    <message>
        <source>Changes to the item</source>
        <translation>Изменения предмета</translation>
    </message>
    <message>
        <source>Sums apply first, then shares, then factors.</source>
        <translation>Сначала применяются прибавки, затем доли, затем множители.</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Поле</translation>
    </message>
    <message>
        <source>Inventories</source>
        <translation>Инвентари</translation>
    </message>
    <message>
        <source>Bags and chests of containers.</source>
        <translation>Сумки и сундуки с контейнерами.</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Места</translation>
    </message>
    <message>
        <source>Weight limit</source>
        <translation>Лимит веса</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Содержимое</translation>
    </message>
    <message>
        <source>Places used</source>
        <translation>Занято мест</translation>
    </message>
    <message>
        <source>Loot</source>
        <translation>Добыча</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Варианты</translation>
    </message>
    <message>
        <source>An entry with neither an item nor a table drops nothing.</source>
        <translation>Вариант без предмета и без таблицы ничего не даёт.</translation>
    </message>
    <message>
        <source>Or a draw from</source>
        <translation>Или из таблицы</translation>
    </message>
    <message>
        <source>Relative to the other entries, so they need not add up to 100.</source>
        <translation>Относительно других вариантов, поэтому сумма не обязана равняться 100.</translation>
    </message>
    <message>
        <source>Guaranteed by</source>
        <translation>Гарантия к попытке</translation>
    </message>
    <message>
        <source>It comes on this try at the latest, counted from when it last came.</source>
        <translation>Выпадет не позже этой попытки, считая с прошлого выпадения.</translation>
    </message>
    <message>
        <source>Odds within some tries</source>
        <translation>Шанс за несколько попыток</translation>
    </message>
    <message>
        <source>The heading that the character sheet shows it under.</source>
        <translation>Заголовок, под которым она стоит в листе персонажа.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Очки</translation>
    </message>
    <message>
        <source>The perk points earned by the given level. Empty means that perks are free.</source>
        <translation>Очки перков, накопленные к данному уровню. Если пусто — перки бесплатны.</translation>
    </message>
    <message>
        <source>Most perks</source>
        <translation>Лимит перков</translation>
    </message>
    <message>
        <source>How many of its perks a character can have at once.</source>
        <translation>Сколько перков этой шкалы может быть у персонажа одновременно.</translation>
    </message>
    <message>
        <source>Item kinds</source>
        <translation>Виды предметов</translation>
    </message>
    <message>
        <source>Weapon, armour, potion: where such items go and which fields they have.</source>
        <translation>Оружие, броня, зелье: куда надеваются такие предметы и какие у них поля.</translation>
    </message>
    <message>
        <source>Where it can be equipped. With none, it is only carried.</source>
        <translation>Куда можно надеть предмет. Если слотов нет, его только носят с собой.</translation>
    </message>
    <message>
        <source>The fields that items of this kind have, besides the common ones.</source>
        <translation>Поля предметов этого вида, помимо общих.</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Заготовка</translation>
    </message>
    <message>
        <source>A new item of this kind starts as a copy of this one.</source>
        <translation>Новый предмет этого вида создаётся как копия указанного.</translation>
    </message>
    <message>
        <source>Gone when taken off</source>
        <translation>Исчезает при снятии</translation>
    </message>
    <message>
        <source>It exists only while it is equipped.</source>
        <translation>Предмет существует, только пока надет.</translation>
    </message>
    <message>
        <source>Further conditions for equipping, about owner, item and slot.</source>
        <translation>Дополнительные условия, чтобы надеть предмет. В них доступны owner, item и slot.</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Требуется</translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation>Иначе</translation>
    </message>
    <message>
        <source>it cannot be equipped</source>
        <translation>нельзя надеть</translation>
    </message>
    <message>
        <source>it is worn but gives nothing</source>
        <translation>надевается, но не действует</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Причина</translation>
    </message>
    <message>
        <source>What the loadout says when the condition does not hold.</source>
        <translation>Что показать в снаряжении, если условие не выполнено.</translation>
    </message>
    <message>
        <source>The places where characters hold and wear things, body parts included.</source>
        <translation>Места, где персонажи держат и носят вещи, включая части тела.</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Роль</translation>
    </message>
    <message>
        <source>What the resists of the item in it protect.</source>
        <translation>Что защищают сопротивления предмета в этом слоте.</translation>
    </message>
    <message>
        <source>worn: protects the whole body</source>
        <translation>надето: защищает всё тело</translation>
    </message>
    <message>
        <source>body part: protects only that part</source>
        <translation>часть тела: защищает только её</translation>
    </message>
    <message>
        <source>held: counts when a part is hit</source>
        <translation>в руках: учитывается при ударе по части тела</translation>
    </message>
    <message>
        <source>shield: protects only itself</source>
        <translation>щит: защищает только себя</translation>
    </message>
    <message>
        <source>Second hand</source>
        <translation>Вторая рука</translation>
    </message>
    <message>
        <source>The slot that a two-handed item here fills too.</source>
        <translation>Слот, который двуручный предмет занимает вместе с этим.</translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation>Тела</translation>
    </message>
    <message>
        <source>Which slots and body parts a character has.</source>
        <translation>Какие слоты и части тела есть у персонажа.</translation>
    </message>
    <message>
        <source>Damage types</source>
        <translation>Типы урона</translation>
    </message>
    <message>
        <source>Rarities</source>
        <translation>Редкости</translation>
    </message>
    <message>
        <source>Grades of items, each with the colour of its cards.</source>
        <translation>Степени редкости предметов, у каждой свой цвет карточек.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Цвет</translation>
    </message>
    <message>
        <source>Only if</source>
        <translation>Только если</translation>
    </message>
    <message>
        <source>needs %1</source>
        <translation>требуется: %1</translation>
    </message>
    <message>
        <source>broken</source>
        <translation>сломано</translation>
    </message>
    <message>
        <source>%1 cannot be reloaded</source>
        <translation>«%1» нельзя перезарядить</translation>
    </message>
    <message>
        <source>%1 is loaded with %2</source>
        <translation>для зарядки «%1» требуется «%2»</translation>
    </message>
    <message>
        <source>%1 is full</source>
        <translation>у «%1» полный боезапас</translation>
    </message>
    <message>
        <source>&quot;%1&quot; never drops from this table</source>
        <translation>«%1» никогда не выпадает из этой таблицы</translation>
    </message>
    <message>
        <source>upgrades make it negative</source>
        <translation>с улучшениями значение становится отрицательным</translation>
    </message>
    <message>
        <source>needs %1 places, has %2</source>
        <translation>нужно мест: %1, есть: %2</translation>
    </message>
    <message>
        <source>weighs %1, and the limit is %2</source>
        <translation>вес — %1, а лимит — %2</translation>
    </message>
    <message>
        <source>an inventory holds items and containers</source>
        <translation>в инвентаре хранятся только предметы и контейнеры</translation>
    </message>
    <message>
        <source>it is already there</source>
        <translation>это уже там</translation>
    </message>
    <message>
        <source>%1 exists only while it is equipped</source>
        <translation>предмет «%1» существует, только пока надет</translation>
    </message>
    <message>
        <source>this body has no slot &quot;%1&quot;</source>
        <translation>у этого тела нет слота «%1»</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not take this kind of item</source>
        <translation>слот «%1» не подходит для предметов этого вида</translation>
    </message>
    <message>
        <source>needs a slot with the tag %1</source>
        <translation>нужен слот с тегом «%1»</translation>
    </message>
    <message>
        <source>a two-handed item does not go in &quot;%1&quot;</source>
        <translation>двуручный предмет нельзя поместить в слот «%1»</translation>
    </message>
    <message>
        <source>needs &quot;%1&quot; to be free</source>
        <translation>слот «%1» должен быть свободен</translation>
    </message>
    <message>
        <source>needs %1 %2, has %3</source>
        <translation>%1: нужно %2, есть %3</translation>
    </message>
    <message>
        <source>needs the tag %1</source>
        <translation>нужен тег «%1»</translation>
    </message>
    <message>
        <source>not for anyone with the tag %1</source>
        <translation>не для персонажей с тегом «%1»</translation>
    </message>
    <message>
        <source>it is not for this kind of item</source>
        <translation>не подходит для предметов этого вида</translation>
    </message>
    <message>
        <source>%1 has no upgrade slot &quot;%2&quot;</source>
        <translation>у «%1» нет гнезда улучшения «%2»</translation>
    </message>
    <message>
        <source>the upgrade slot &quot;%1&quot; is taken</source>
        <translation>гнездо улучшения «%1» занято</translation>
    </message>
    <message>
        <source>this container is in two slots</source>
        <translation>этот контейнер находится в двух слотах</translation>
    </message>
    <message>
        <source>no slot of this body takes this kind of item</source>
        <translation>у этого тела нет слота для предметов этого вида</translation>
    </message>
    <message>
        <source>a spent shield keeps its slot until the end of the turn</source>
        <translation>разбитый щит занимает слот до конца хода</translation>
    </message>
    <message>
        <source>a slot holds an item or a container</source>
        <translation>в слоте может быть только предмет или контейнер</translation>
    </message>
    <message>
        <source>there is nothing in &quot;%1&quot;</source>
        <translation>в «%1» ничего нет</translation>
    </message>
    <message>
        <source>it comes from the character that this one is based on; take it off there</source>
        <translation>предмет унаследован от персонажа-основы; снимите его там</translation>
    </message>
    <message>
        <source>%1 gives no status when it is used</source>
        <translation>предмет «%1» не даёт статуса при использовании</translation>
    </message>
    <message>
        <source>%1 is already in effect</source>
        <translation>статус «%1» уже действует</translation>
    </message>
    <message>
        <source>%1 is not in the character&apos;s inventory</source>
        <translation>в инвентаре персонажа нет «%1»</translation>
    </message>
    <message>
        <source>this table has more than %1 outcomes</source>
        <translation>число исходов в этой таблице больше %1</translation>
    </message>
    <message>
        <source>an entry has an item or a table, not both</source>
        <translation>в варианте может быть либо предмет, либо таблица</translation>
    </message>
    <message>
        <source>loot tables nest more than %1 deep</source>
        <translation>глубина вложенности таблиц добычи больше %1</translation>
    </message>
    <message>
        <source>%1 allows only %2 perks at once</source>
        <translation>лимит перков шкалы «%1» — %2 одновременно</translation>
    </message>
    <message>
        <source>it belongs to another class</source>
        <translation>это перк другого класса</translation>
    </message>
    <message>
        <source>its highest rank is %1</source>
        <translation>максимальный ранг — %1</translation>
    </message>
    <message>
        <source>%1: more points are spent than earned, by %2</source>
        <translation>%1: очков потрачено на %2 больше, чем получено</translation>
    </message>
    <message>
        <source>Select a record above, or add one.</source>
        <translation>Выберите запись выше или добавьте новую.</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Сравнение</translation>
    </message>
    <message>
        <source>Each class&apos;s stats, for a new character with no gear.</source>
        <translation>Характеристики каждого класса для нового персонажа без снаряжения.</translation>
    </message>
    <message>
        <source>The classes do not differ in any stat.</source>
        <translation>Характеристики у всех классов одинаковы.</translation>
    </message>
    <message>
        <source>Outliers</source>
        <translation>Отклонения</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Ось X</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Ось Y</translation>
    </message>
    <message>
        <source>A dot for each item that has both numbers. Click one to open it.</source>
        <translation>Каждая точка — предмет, у которого есть оба числа. Щёлкните точку, чтобы открыть его.</translation>
    </message>
    <message>
        <source>Upgrade slot: %1</source>
        <translation>Гнездо улучшения: %1</translation>
    </message>
    <message>
        <source>Take %1 off %2</source>
        <translation>Снять «%1» с «%2»</translation>
    </message>
    <message>
        <source>Go to it</source>
        <translation>Перейти</translation>
    </message>
    <message>
        <source>Fit %1 to %2</source>
        <translation>Установить «%1» на «%2»</translation>
    </message>
    <message>
        <source>No upgrade has this tag yet</source>
        <translation>Улучшений с этим тегом пока нет</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Испытать</translation>
    </message>
    <message>
        <source>Play one event on this copy. Undo takes it back.</source>
        <translation>Разыграть одно событие для этого экземпляра. Его можно отменить.</translation>
    </message>
    <message>
        <source>Use once</source>
        <translation>Использовать один раз</translation>
    </message>
    <message>
        <source>Take a hit of %1</source>
        <translation>Получить удар силой %1</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Починить</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Перезарядить</translation>
    </message>
    <message>
        <source>End the turn</source>
        <translation>Завершить ход</translation>
    </message>
    <message>
        <source>This copy</source>
        <translation>Этот экземпляр</translation>
    </message>
    <message>
        <source>Upgrade</source>
        <translation>Улучшение</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>До и после</translation>
    </message>
    <message>
        <source>Drag an upgrade here, or press Enter on it.</source>
        <translation>Перетащите улучшение сюда или нажмите на нём Enter.</translation>
    </message>
    <message>
        <source>What it fits</source>
        <translation>К чему подходит</translation>
    </message>
    <message>
        <source>It fits no item. Give an item an upgrade slot with this upgrade&apos;s tag.</source>
        <translation>Не подходит ни к одному предмету. Добавьте предмету гнездо с тегом этого улучшения.</translation>
    </message>
    <message>
        <source>Use one</source>
        <translation>Использовать 1 шт.</translation>
    </message>
    <message>
        <source>Take one out</source>
        <translation>Вынуть 1 шт.</translation>
    </message>
    <message>
        <source>Drag items in, or press Enter on them.</source>
        <translation>Перетащите предметы сюда или нажмите на них Enter.</translation>
    </message>
    <message>
        <source>Give %1 to %2</source>
        <translation>Выдать «%1» для «%2»</translation>
    </message>
    <message>
        <source>Take out %1</source>
        <translation>Вынуть «%1»</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Использовать «%1»</translation>
    </message>
    <message>
        <source>Character sheet</source>
        <translation>Лист персонажа</translation>
    </message>
    <message>
        <source>Take off</source>
        <translation>Снять</translation>
    </message>
    <message>
        <source>an upgrade goes on an item that is equipped</source>
        <translation>улучшение ставится на надетый предмет</translation>
    </message>
    <message>
        <source>it fits, and changes no stat</source>
        <translation>подходит, но не меняет характеристик</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Шансы</translation>
    </message>
    <message>
        <source>Open 1,000 times</source>
        <translation>Открыть 1000 раз</translation>
    </message>
    <message>
        <source>Add &quot;nothing&quot;</source>
        <translation>Добавить «ничего»</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>ничего</translation>
    </message>
    <message>
        <source>Select an item to see how many tries it takes.</source>
        <translation>Выберите предмет, чтобы увидеть, сколько нужно попыток.</translation>
    </message>
    <message>
        <source>Share of players</source>
        <translation>Доля игроков</translation>
    </message>
    <message>
        <source>Mean %1, median %2</source>
        <translation>Среднее %1, медиана %2</translation>
    </message>
    <message>
        <source>%1 (carried)</source>
        <translation>%1 (в инвентаре)</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>Things to add</source>
        <translation>Что можно добавить</translation>
    </message>
    <message>
        <source>Skill tree</source>
        <translation>Дерево навыков</translation>
    </message>
    <message>
        <source>Add a character of this class</source>
        <translation>Добавить персонажа этого класса</translation>
    </message>
    <message>
        <source>Try it on</source>
        <translation>На ком проверить</translation>
    </message>
    <message>
        <source>Click a perk to add a rank. Right-click it, or press the minus key, to take one back.</source>
        <translation>Щёлкните перк, чтобы добавить ранг. Чтобы убрать ранг, щёлкните правой кнопкой или нажмите минус.</translation>
    </message>
    <message>
        <source>There are no perks yet. Add some in Perks.</source>
        <translation>Перков пока нет. Добавьте их в таблице «Перки».</translation>
    </message>
    <message>
        <source>Points left: %1</source>
        <translation>Осталось очков: %1</translation>
    </message>
    <message>
        <source>Perks at once: %1</source>
        <translation>Перков одновременно: %1</translation>
    </message>
    <message>
        <source>Take a rank back</source>
        <translation>Убрать ранг</translation>
    </message>
    <message>
        <source>Ranks belong to a character. Add one of this class first.</source>
        <translation>Ранги принадлежат персонажу. Сначала добавьте персонажа этого класса.</translation>
    </message>
    <message>
        <source>not allowed</source>
        <translation>нельзя</translation>
    </message>
    <message>
        <source>gives nothing</source>
        <translation>не действует</translation>
    </message>
    <message>
        <source>%1 (sometimes)</source>
        <translation>%1 (иногда)</translation>
    </message>
    <message>
        <source>the target</source>
        <translation>цель</translation>
    </message>
    <message>
        <source>the owner</source>
        <translation>владелец</translation>
    </message>
    <message>
        <source>always</source>
        <translation>всегда</translation>
    </message>
    <message>
        <source>%1: a stat</source>
        <translation>%1: характеристика</translation>
    </message>
    <message>
        <source>%1: a tag</source>
        <translation>%1: тег</translation>
    </message>
    <message>
        <source>%1: a status</source>
        <translation>%1: статус</translation>
    </message>
    <message>
        <source>a formula</source>
        <translation>формула</translation>
    </message>
    <message>
        <source>A number, or for a pool a share of its maximum, such as 30%.</source>
        <translation>Число, а для запаса — и доля от максимума, например 30%.</translation>
    </message>
    <message>
        <source>is below</source>
        <translation>меньше</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>не больше</translation>
    </message>
    <message>
        <source>is at least</source>
        <translation>не меньше</translation>
    </message>
    <message>
        <source>is above</source>
        <translation>больше</translation>
    </message>
    <message>
        <source>is there</source>
        <translation>есть</translation>
    </message>
    <message>
        <source>is not there</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Выбрать…</translation>
    </message>
    <message>
        <source>A picture from a file…</source>
        <translation>Картинка из файла…</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Картинки</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Создать…</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Таблица</translation>
    </message>
    <message>
        <source>Switch between cards and the grid (Ctrl+G)</source>
        <translation>Переключить вид: карточки или таблица (Ctrl+G)</translation>
    </message>
    <message>
        <source>Try an item, upgrade, class or character in a duel, beside its peers</source>
        <translation>Испытать предмет, улучшение, класс или персонажа в дуэли и сравнить с аналогами</translation>
    </message>
    <message>
        <source>Work out the XP for one kill, step by step</source>
        <translation>Рассчитать по шагам опыт за одно убийство</translation>
    </message>
    <message>
        <source>Print a track&apos;s XP for each level</source>
        <translation>Вывести опыт для каждого уровня шкалы</translation>
    </message>
    <message>
        <source>Each against %1</source>
        <translation>Каждый против «%1»</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>«%1» против «%2»</translation>
    </message>
    <message>
        <source>An item, upgrade, class, perk or character, as table.id</source>
        <translation>Предмет, улучшение, класс, перк или персонаж в виде table.id</translation>
    </message>
    <message>
        <source>Who is given it</source>
        <translation>Кому это выдать</translation>
    </message>
    <message>
        <source>The opponent</source>
        <translation>Противник</translation>
    </message>
    <message>
        <source>The fight whose clock and settings are used</source>
        <translation>Бой, из которого берутся отсчёт времени и настройки</translation>
    </message>
    <message>
        <source>The track&apos;s id</source>
        <translation>id шкалы опыта</translation>
    </message>
    <message>
        <source>How many levels to list</source>
        <translation>Сколько уровней вывести</translation>
    </message>
    <message>
        <source>XP so far</source>
        <translation>Всего опыта</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Прогон %1</translation>
    </message>
    <message>
        <source>Replay one run blow by blow: a number from 1, shortest, typical or longest</source>
        <translation>Показать один прогон удар за ударом: номер (от 1), shortest, typical или longest</translation>
    </message>
    <message>
        <source>Put a character at the head of the first side, or give it an item, upgrade, class or perk</source>
        <translation>Поставить персонажа во главе первой стороны или выдать её первому участнику предмет, улучшение, класс или перк</translation>
    </message>
    <message>
        <source>The same for the second side</source>
        <translation>То же для второй стороны</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Дни</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Мощь</translation>
    </message>
    <message>
        <source>Wall: %1</source>
        <translation>Стена: %1</translation>
    </message>
    <message>
        <source>Unlocks</source>
        <translation>Что открывается</translation>
    </message>
    <message>
        <source>Which of its activities, counted from 1</source>
        <translation>Номер занятия, начиная с 1</translation>
    </message>
    <message>
        <source>The player&apos;s level on a track</source>
        <translation>Уровень игрока по шкале опыта</translation>
    </message>
    <message>
        <source>In place of one of the activity&apos;s or the journey&apos;s values</source>
        <translation>Заменить одно из значений занятия или прокачки</translation>
    </message>
    <message>
        <source>Gives the player a rank of a perk</source>
        <translation>Дать игроку ранг перка</translation>
    </message>
    <message>
        <source>Who wins</source>
        <translation>Кто побеждает</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Победитель</translation>
    </message>
    <message>
        <source>How long it takes</source>
        <translation>Сколько длится бой</translation>
    </message>
    <message>
        <source>Length (%1)</source>
        <translation>Длительность (%1)</translation>
    </message>
    <message>
        <source>Health: the median, and P10 to P90</source>
        <translation>Здоровье: медиана и разброс P10–P90</translation>
    </message>
    <message>
        <source>Time (%1)</source>
        <translation>Время (%1)</translation>
    </message>
    <message>
        <source>Damage by source</source>
        <translation>Урон по источникам</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Источник</translation>
    </message>
    <message>
        <source>Damage a fight</source>
        <translation>Урон за бой</translation>
    </message>
    <message>
        <source>The rest</source>
        <translation>Прочее</translation>
    </message>
    <message>
        <source>nobody deals any damage</source>
        <translation>никто не наносит урона</translation>
    </message>
    <message>
        <source>they fell nobody in any run</source>
        <translation>они никого не убивают ни в одном прогоне</translation>
    </message>
    <message>
        <source>the fight takes no time</source>
        <translation>бой заканчивается мгновенно</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes no part in this fight</source>
        <translation>«%1» не участвует в этом бою</translation>
    </message>
    <message>
        <source>Damage a round</source>
        <translation>Урон за раунд</translation>
    </message>
    <message>
        <source>Damage a second</source>
        <translation>Урон в секунду</translation>
    </message>
    <message>
        <source>Uptime of %1</source>
        <translation>Время действия: %1</translation>
    </message>
    <message>
        <source>Damage by %1</source>
        <translation>Урон: %1</translation>
    </message>
    <message>
        <source>Nothing in it is left to chance, so every run is the same.</source>
        <translation>В этом бою нет случайности, поэтому все прогоны одинаковы.</translation>
    </message>
    <message>
        <source>Length (%1): mean %2, P10 %3, median %4, P90 %5</source>
        <translation>Длительность (%1): среднее %2, P10 %3, медиана %4, P90 %5</translation>
    </message>
    <message>
        <source>Hours for each level</source>
        <translation>Часов на уровень</translation>
    </message>
    <message>
        <source>Kills for each level</source>
        <translation>Убийств на уровень</translation>
    </message>
    <message>
        <source>XP an hour</source>
        <translation>Опыт в час</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Секунды</translation>
    </message>
    <message>
        <source>Deaths at each level</source>
        <translation>Смерти по уровням</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>Смерти</translation>
    </message>
    <message>
        <source>Money in and out</source>
        <translation>Доходы и расходы</translation>
    </message>
    <message>
        <source>Money at each level</source>
        <translation>Деньги по уровням</translation>
    </message>
    <message>
        <source>XP lost to each cap</source>
        <translation>Потери опыта по ограничениям</translation>
    </message>
    <message>
        <source>Share of the XP</source>
        <translation>Доля опыта</translation>
    </message>
    <message>
        <source>Power at each level</source>
        <translation>Мощь по уровням</translation>
    </message>
    <message>
        <source>Level of %1</source>
        <translation>Уровень: %1</translation>
    </message>
    <message>
        <source>choose a journey, and tracks that earn XP in it</source>
        <translation>выберите прокачку и шкалы, в которые в ней идёт опыт</translation>
    </message>
    <message>
        <source>the share of players lies between 0 and 100%</source>
        <translation>доля игроков должна быть от 0 до 100%</translation>
    </message>
    <message>
        <source>the journey has no formula for power</source>
        <translation>в этой прокачке нет формулы мощи</translation>
    </message>
    <message>
        <source>Days played: %1.</source>
        <translation>Дней сыграно: %1.</translation>
    </message>
    <message>
        <source>Deaths: %1.</source>
        <translation>Смертей: %1.</translation>
    </message>
    <message>
        <source>Money: %1 earned, %2 spent.</source>
        <translation>Деньги: получено %1, потрачено %2.</translation>
    </message>
    <message>
        <source>Sales</source>
        <translation>Продажи</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>Затраты</translation>
    </message>
    <message>
        <source>Repairs</source>
        <translation>Починка</translation>
    </message>
    <message>
        <source>Supplies</source>
        <translation>Припасы</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>Магазин</translation>
    </message>
    <message>
        <source>the journey has no such activity</source>
        <translation>в прокачке нет такого занятия</translation>
    </message>
    <message>
        <source>%1 %2: %3 XP</source>
        <translation>%1, уровень %2: опыт %3</translation>
    </message>
    <message>
        <source>; kills for a level: %1</source>
        <translation>; убийств на уровень: %1</translation>
    </message>
    <message>
        <source>the project has none of these</source>
        <translation>в проекте нет таких записей</translation>
    </message>
    <message>
        <source>a heat map has at most %1 cells; choose fewer rows or columns</source>
        <translation>ячеек на тепловой карте может быть не больше %1; выберите меньше строк или столбцов</translation>
    </message>
    <message>
        <source>the chart has no such cell</source>
        <translation>на графике нет такой ячейки</translation>
    </message>
    <message>
        <source>only a character, an item, an upgrade, a class or a perk can be put into a fight</source>
        <translation>в бой можно подставить только персонажа, предмет, улучшение, класс или перк</translation>
    </message>
    <message>
        <source>Add a character, to see this tried in a fight.</source>
        <translation>Добавьте персонажа, чтобы испытать это в бою.</translation>
    </message>
    <message>
        <source>Without it</source>
        <translation>Без этого</translation>
    </message>
    <message>
        <source>kills at once</source>
        <translation>убивает сразу</translation>
    </message>
    <message>
        <source>Time to kill (%1)</source>
        <translation>Время на убийство (%1)</translation>
    </message>
    <message>
        <source>does not kill</source>
        <translation>не убивает</translation>
    </message>
    <message>
        <source>Survives for (%1)</source>
        <translation>Время жизни (%1)</translation>
    </message>
    <message>
        <source>does not fall</source>
        <translation>не выбывает</translation>
    </message>
    <message>
        <source>for a plain hit of %1</source>
        <translation>для обычного удара силой %1</translation>
    </message>
    <message>
        <source>an attack needs a rule, an amount, or a weapon that has damage</source>
        <translation>атаке нужно правило, величина или оружие с уроном</translation>
    </message>
    <message>
        <source>only a trigger that runs before a hit lands can adjust or cancel it</source>
        <translation>изменить или отменить удар может только триггер, который срабатывает до получения урона</translation>
    </message>
    <message>
        <source>, turns: %1</source>
        <translation>, ходов: %1</translation>
    </message>
    <message>
        <source>, for %1 s</source>
        <translation>, на %1 с</translation>
    </message>
    <message>
        <source>The order is %1</source>
        <translation>Порядок действий: %1</translation>
    </message>
    <message>
        <source>it goes for: %1</source>
        <translation>удар направлен: %1</translation>
    </message>
    <message>
        <source>, landing in %1 s</source>
        <translation>, сработает через %1 с</translation>
    </message>
    <message>
        <source>%1 uses %2</source>
        <translation>%1 применяет «%2»</translation>
    </message>
    <message>
        <source>%1 uses %2 on %3</source>
        <translation>%1 применяет «%2», цель — %3</translation>
    </message>
    <message>
        <source>%1 defends with %2</source>
        <translation>%1 защищается: %2</translation>
    </message>
    <message>
        <source>%1: %2 triggers</source>
        <translation>%1: срабатывает «%2»</translation>
    </message>
    <message>
        <source>%1: %2 does not trigger</source>
        <translation>%1: не срабатывает «%2»</translation>
    </message>
    <message>
        <source>%1 acts on %2</source>
        <translation>Действует «%1», цель — %2</translation>
    </message>
    <message>
        <source>%1 is stunned</source>
        <translation>%1 под оглушением</translation>
    </message>
    <message>
        <source>%1 is interrupted, and %2 is lost</source>
        <translation>%1: действие «%2» прервано и пропадает</translation>
    </message>
    <message>
        <source>%1 has nothing that it can do</source>
        <translation>%1 ничего не может сделать</translation>
    </message>
    <message>
        <source>%1: ammo %2</source>
        <translation>%1: боезапас %2</translation>
    </message>
    <message>
        <source>%1 pays %2: %3 %4</source>
        <translation>%1 тратит %2: %3 %4</translation>
    </message>
    <message>
        <source>health</source>
        <translation>здоровье</translation>
    </message>
    <message>
        <source>a miss</source>
        <translation>промах</translation>
    </message>
    <message>
        <source>%1 blocks it</source>
        <translation>%1 блокирует удар</translation>
    </message>
    <message>
        <source>%1 blocks it with %2</source>
        <translation>%1 блокирует удар: %2</translation>
    </message>
    <message>
        <source>%1 cancels the attack on %2</source>
        <translation>«%1» отменяет атаку (её цель — %2)</translation>
    </message>
    <message>
        <source>a critical hit, raw damage %1</source>
        <translation>критический удар, исходный урон %1</translation>
    </message>
    <message>
        <source>raw damage %1</source>
        <translation>исходный урон %1</translation>
    </message>
    <message>
        <source>damage %1</source>
        <translation>урон %1</translation>
    </message>
    <message>
        <source>, resist %1</source>
        <translation>, сопротивление %1</translation>
    </message>
    <message>
        <source>%1 takes %2: %3</source>
        <translation>%1 поглощает %2: %3</translation>
    </message>
    <message>
        <source>%1 takes %2: %3 %4</source>
        <translation>%1 получает урон %2: %3 %4</translation>
    </message>
    <message>
        <source>%1 regains %2: %3 %4</source>
        <translation>%1 восстанавливает %2: %3 %4</translation>
    </message>
    <message>
        <source>%1, regeneration: %2 %3</source>
        <translation>%1, регенерация: %2 %3</translation>
    </message>
    <message>
        <source>%1 has %2</source>
        <translation>%1 получает статус «%2»</translation>
    </message>
    <message>
        <source>%1 is down to %2</source>
        <translation>%1: остаётся «%2»</translation>
    </message>
    <message>
        <source>%1 no longer has %2</source>
        <translation>%1 теряет статус «%2»</translation>
    </message>
    <message>
        <source>%1: ammo %2, with %3 in stock</source>
        <translation>%1: боезапас %2, в инвентаре ещё %3</translation>
    </message>
    <message>
        <source>%1 equips %2 (%3)</source>
        <translation>%1 надевает «%2» (%3)</translation>
    </message>
    <message>
        <source>%1 puts away %2</source>
        <translation>%1 убирает «%2»</translation>
    </message>
    <message>
        <source>%1 gets %2</source>
        <translation>%1 получает «%2»</translation>
    </message>
    <message>
        <source>%1: durability %2</source>
        <translation>%1: прочность %2</translation>
    </message>
    <message>
        <source>%1: %2 breaks</source>
        <translation>%1: ломается «%2»</translation>
    </message>
    <message>
        <source>%1: %2 is gone</source>
        <translation>%1: исчезает «%2»</translation>
    </message>
    <message>
        <source>%1: %2 is disabled</source>
        <translation>%1: выходит из строя «%2»</translation>
    </message>
    <message>
        <source>%1 falls</source>
        <translation>%1 выбывает</translation>
    </message>
    <message>
        <source>%1 would fall, and gets all its health back</source>
        <translation>%1 не выбывает, а восстанавливает всё здоровье</translation>
    </message>
    <message>
        <source>one run takes more than %1 steps; shorten the time limit</source>
        <translation>шагов в одном прогоне больше %1; уменьшите лимит времени</translation>
    </message>
    <message>
        <source>one run takes more than %1 steps, the last of them by %2; shorten the time limit, or make it happen less often</source>
        <translation>шагов в одном прогоне больше %1, источник последнего — «%2»; уменьшите лимит времени или сделайте так, чтобы это происходило реже</translation>
    </message>
    <message>
        <source>%1 acts more than %2 times with no time passing; give %3 a cost, a use time or a cooldown</source>
        <translation>%1: действий в один и тот же момент больше %2; задайте для «%3» затраты, время применения или откат</translation>
    </message>
    <message>
        <source>effects set one another off more than %1 deep: %2; give one of them a cooldown, or a condition such as &quot;not strike.secondary&quot;</source>
        <translation>цепочка эффектов, вызывающих друг друга, длиннее %1: %2; задайте одному из них откат или условие, например «not strike.secondary»</translation>
    </message>
    <message>
        <source>more than %1 delayed effects are waiting, the last of them from %2</source>
        <translation>отложенных эффектов в очереди больше %1, источник последнего — «%2»</translation>
    </message>
    <message>
        <source>target</source>
        <translation>цель</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 с</translation>
    </message>
    <message>
        <source>The run stopped: %1</source>
        <translation>Прогон остановлен: %1</translation>
    </message>
    <message>
        <source>Winner: %1, after %2 s.</source>
        <translation>Победитель: %1, через %2 с.</translation>
    </message>
    <message>
        <source>A draw in round %1, because %2.</source>
        <translation>Ничья в раунде %1, так как %2.</translation>
    </message>
    <message>
        <source>A draw after %1 s, because %2.</source>
        <translation>Ничья через %1 с, так как %2.</translation>
    </message>
    <message>
        <source>Only the first %1 events are shown.</source>
        <translation>Показаны только первые события: %1.</translation>
    </message>
    <message>
        <source>a fight holds at most %1 different characters</source>
        <translation>разных персонажей в бою может быть не больше %1</translation>
    </message>
    <message>
        <source>%1 of the runs are draws, because %2.</source>
        <translation>Ничья в %1 прогонов, так как %2.</translation>
    </message>
    <message>
        <source>%1 cannot fall.</source>
        <translation>Сторона «%1» не может выбыть.</translation>
    </message>
    <message>
        <source>%1 takes no damage.</source>
        <translation>Сторона «%1» не получает урона.</translation>
    </message>
    <message>
        <source>%1 heals %2 of the damage that it takes.</source>
        <translation>Сторона «%1» восполняет лечением %2 полученного урона.</translation>
    </message>
    <message>
        <source>the last of all sides fell together</source>
        <translation>последние участники всех сторон выбыли одновременно</translation>
    </message>
    <message>
        <source>nobody had anything left that they could do</source>
        <translation>никто больше ничего не мог сделать</translation>
    </message>
    <message>
        <source>the time limit of %1 rounds was reached</source>
        <translation>исчерпан лимит времени (раундов: %1)</translation>
    </message>
    <message>
        <source>the time limit of %1 s was reached</source>
        <translation>исчерпан лимит времени (%1 с)</translation>
    </message>
    <message>
        <source>%1 (in run %2)</source>
        <translation>%1 (в прогоне %2)</translation>
    </message>
    <message>
        <source>the time between ticks must be above 0</source>
        <translation>время между тиками должно быть больше 0</translation>
    </message>
    <message>
        <source>it has nothing in the slot %1</source>
        <translation>в слоте «%1» ничего нет</translation>
    </message>
    <message>
        <source>nothing grants it</source>
        <translation>ничто не даёт эту способность</translation>
    </message>
    <message>
        <source>%1 never uses %2: %3.</source>
        <translation>%1 никогда не применяет «%2»: %3.</translation>
    </message>
    <message>
        <source>choose an ability, or an item to use up</source>
        <translation>выберите способность или расходуемый предмет</translation>
    </message>
    <message>
        <source>only the effects of a status know who applied it</source>
        <translation>кто наложил статус, известно только эффектам этого статуса</translation>
    </message>
    <message>
        <source>%1 cannot equip %2: %3</source>
        <translation>%1 не может надеть «%2»: %3</translation>
    </message>
    <message>
        <source>%1 fits nothing that %2 has equipped</source>
        <translation>«%1» не подходит ни к чему из снаряжения персонажа «%2»</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Атака</translation>
    </message>
    <message>
        <source>set a pool</source>
        <translation>задать запас</translation>
    </message>
    <message>
        <source>apply a status</source>
        <translation>наложить статус</translation>
    </message>
    <message>
        <source>remove a status</source>
        <translation>снять статус</translation>
    </message>
    <message>
        <source>adjust the attack</source>
        <translation>изменить атаку</translation>
    </message>
    <message>
        <source>cancel the attack</source>
        <translation>отменить атаку</translation>
    </message>
    <message>
        <source>reload</source>
        <translation>перезарядить</translation>
    </message>
    <message>
        <source>equip</source>
        <translation>надеть</translation>
    </message>
    <message>
        <source>grant an item</source>
        <translation>выдать предмет</translation>
    </message>
    <message>
        <source>destroy an item</source>
        <translation>уничтожить предмет</translation>
    </message>
    <message>
        <source>transform an item</source>
        <translation>превратить предмет</translation>
    </message>
    <message>
        <source>In a trigger the target is the other party.</source>
        <translation>В триггере цель — второй участник события.</translation>
    </message>
    <message>
        <source>the other enemies</source>
        <translation>остальные враги</translation>
    </message>
    <message>
        <source>all enemies</source>
        <translation>все враги</translation>
    </message>
    <message>
        <source>a random enemy</source>
        <translation>случайный враг</translation>
    </message>
    <message>
        <source>the owner and all allies</source>
        <translation>владелец и все союзники</translation>
    </message>
    <message>
        <source>the weakest ally</source>
        <translation>самый слабый союзник</translation>
    </message>
    <message>
        <source>whoever applied the status</source>
        <translation>тот, кто наложил статус</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Не больше</translation>
    </message>
    <message>
        <source>How many it reaches. Empty means all of them.</source>
        <translation>Сколько целей затронет. Если пусто — все.</translation>
    </message>
    <message>
        <source>Empty means the ability&apos;s. With no rule, an attack always hits for the weapon&apos;s damage.</source>
        <translation>Если пусто — правило способности. Без правила атака всегда попадает и наносит урон оружия.</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Что</translation>
    </message>
    <message>
        <source>Empty means its damage.</source>
        <translation>Если пусто — урон атаки.</translation>
    </message>
    <message>
        <source>With a damage type, only &quot;add as extra&quot; affects an attack that has none of it.</source>
        <translation>Если указан тип урона, которого в атаке нет, на неё подействует только «добавить сверху».</translation>
    </message>
    <message>
        <source>add as extra</source>
        <translation>добавить сверху</translation>
    </message>
    <message>
        <source>Empty means health. Damage to a named pool skips the layers.</source>
        <translation>Если пусто — здоровье. Урон по указанному запасу минует слои защиты.</translation>
    </message>
    <message>
        <source>An attack with an amount needs no rule, and always hits.</source>
        <translation>Атаке с заданной величиной не нужно правило: она всегда попадает.</translation>
    </message>
    <message>
        <source>For an attack, empty means the ability&apos;s type, or else the weapon&apos;s.</source>
        <translation>Для атаки: если пусто — тип урона способности, а без него — оружия.</translation>
    </message>
    <message>
        <source>Extra damage</source>
        <translation>Доп. урон</translation>
    </message>
    <message>
        <source>Further amounts of other types in one hit.</source>
        <translation>Урон других типов в том же ударе.</translation>
    </message>
    <message>
        <source>Attack variables</source>
        <translation>Переменные атаки</translation>
    </message>
    <message>
        <source>What they start at in this attack.</source>
        <translation>Их начальные значения в этой атаке.</translation>
    </message>
    <message>
        <source>Fires triggers</source>
        <translation>Вызывает триггеры</translation>
    </message>
    <message>
        <source>Otherwise only triggers on a lethal hit or a kill notice this damage.</source>
        <translation>Иначе этот урон заметят только триггеры на смертельный удар и убийство.</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Статус</translation>
    </message>
    <message>
        <source>Stacks</source>
        <translation>Стаки</translation>
    </message>
    <message>
        <source>Empty means one to apply, or all to remove.</source>
        <translation>Если пусто — накладывается один, а снимаются все.</translation>
    </message>
    <message>
        <source>Empty means the status&apos;s own.</source>
        <translation>Если пусто — как у самого статуса.</translation>
    </message>
    <message>
        <source>What the status captures, in place of its own.</source>
        <translation>Значения, которые статус запомнит вместо своих.</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Слот</translation>
    </message>
    <message>
        <source>Empty means the weapon in use, or the first slot that the item fits. To restore a slot is to heal that body part, or to mend the item in it.</source>
        <translation>Если пусто — текущее оружие или первый слот, подходящий предмету. Восстановить слот — значит вылечить эту часть тела или починить предмет в нём.</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Задержка</translation>
    </message>
    <message>
        <source>In the game&apos;s turns or seconds.</source>
        <translation>В игровых ходах или секундах.</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Сколько раз</translation>
    </message>
    <message>
        <source>Time between</source>
        <translation>Интервал</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>Триггеры</translation>
    </message>
    <message>
        <source>What it does by itself when something happens.</source>
        <translation>Что срабатывает само в ответ на события.</translation>
    </message>
    <message>
        <source>the owner has hit</source>
        <translation>владелец попал</translation>
    </message>
    <message>
        <source>the owner has hit critically</source>
        <translation>владелец нанёс критический удар</translation>
    </message>
    <message>
        <source>the owner has missed</source>
        <translation>владелец промахнулся</translation>
    </message>
    <message>
        <source>the owner has felled someone</source>
        <translation>владелец кого-то убил</translation>
    </message>
    <message>
        <source>the owner is about to roll an attack</source>
        <translation>перед броском атаки владельца</translation>
    </message>
    <message>
        <source>the owner&apos;s hit is going out</source>
        <translation>владелец наносит удар</translation>
    </message>
    <message>
        <source>an attack on the owner is about to be rolled</source>
        <translation>перед броском атаки по владельцу</translation>
    </message>
    <message>
        <source>a hit is coming in</source>
        <translation>владельцу наносят удар</translation>
    </message>
    <message>
        <source>a hit would fell the owner</source>
        <translation>удар смертелен для владельца</translation>
    </message>
    <message>
        <source>the owner has been damaged</source>
        <translation>владелец получил урон</translation>
    </message>
    <message>
        <source>the owner has blocked</source>
        <translation>владелец заблокировал удар</translation>
    </message>
    <message>
        <source>the owner&apos;s turn starts</source>
        <translation>начинается ход владельца</translation>
    </message>
    <message>
        <source>the owner&apos;s turn ends</source>
        <translation>заканчивается ход владельца</translation>
    </message>
    <message>
        <source>the owner changes target</source>
        <translation>владелец меняет цель</translation>
    </message>
    <message>
        <source>the owner&apos;s weapon runs empty</source>
        <translation>в оружии владельца кончился боезапас</translation>
    </message>
    <message>
        <source>If</source>
        <translation>Если</translation>
    </message>
    <message>
        <source>Such as 25%. Empty means always.</source>
        <translation>Например, 25%. Если пусто — всегда.</translation>
    </message>
    <message>
        <source>Cooldown</source>
        <translation>Откат</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Приоритет</translation>
    </message>
    <message>
        <source>Higher ones run first.</source>
        <translation>Чем выше, тем раньше срабатывает.</translation>
    </message>
    <message>
        <source>What happens, in order.</source>
        <translation>Что происходит, по порядку.</translation>
    </message>
    <message>
        <source>Using up</source>
        <translation>Расходует</translation>
    </message>
    <message>
        <source>An item from the inventory.</source>
        <translation>Предмет из инвентаря.</translation>
    </message>
    <message>
        <source>the last enemy</source>
        <translation>последний враг</translation>
    </message>
    <message>
        <source>the strongest enemy</source>
        <translation>самый сильный враг</translation>
    </message>
    <message>
        <source>the weakest ally, or itself</source>
        <translation>самый слабый союзник, включая себя</translation>
    </message>
    <message>
        <source>the weakest other ally</source>
        <translation>самый слабый союзник, кроме себя</translation>
    </message>
    <message>
        <source>Aiming at</source>
        <translation>Куда целится</translation>
    </message>
    <message>
        <source>Empty means a body part by chance.</source>
        <translation>Если пусто — в случайную часть тела.</translation>
    </message>
    <message>
        <source>Health left</source>
        <translation>Остаток здоровья</translation>
    </message>
    <message>
        <source>Left standing</source>
        <translation>Доля выживших</translation>
    </message>
    <message>
        <source>Damage a second or round</source>
        <translation>Урон за секунду или раунд</translation>
    </message>
    <message>
        <source>Damage dealt</source>
        <translation>Нанесено урона</translation>
    </message>
    <message>
        <source>Damage taken</source>
        <translation>Получено урона</translation>
    </message>
    <message>
        <source>Healing done</source>
        <translation>Вылечено</translation>
    </message>
    <message>
        <source>Hits to kill</source>
        <translation>Ударов на убийство</translation>
    </message>
    <message>
        <source>Ammo spent</source>
        <translation>Потрачено боезапаса</translation>
    </message>
    <message>
        <source>Durability lost</source>
        <translation>Потеряно прочности</translation>
    </message>
    <message>
        <source>Status uptime</source>
        <translation>Время действия статуса</translation>
    </message>
    <message>
        <source>%1, at least</source>
        <translation>%1, не меньше</translation>
    </message>
    <message>
        <source>%1, at most</source>
        <translation>%1, не больше</translation>
    </message>
    <message>
        <source>By character</source>
        <translation>По персонажам</translation>
    </message>
    <message>
        <source>By side</source>
        <translation>По сторонам</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>The formula whose steps hit, crit, blocked and damage decide an attack.</source>
        <translation>Формула, шаги которой hit, crit, blocked и damage решают исход атаки.</translation>
    </message>
    <message>
        <source>The item in this slot is the weapon. Empty means the item that grants the ability.</source>
        <translation>Оружием служит предмет в этом слоте. Если пусто — предмет, который даёт способность.</translation>
    </message>
    <message>
        <source>Empty means the weapon&apos;s.</source>
        <translation>Если пусто — как у оружия.</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Число целей</translation>
    </message>
    <message>
        <source>How many it reaches. Empty means one.</source>
        <translation>Сколько целей затронет. Если пусто — одну.</translation>
    </message>
    <message>
        <source>Defensive</source>
        <translation>Защитная</translation>
    </message>
    <message>
        <source>It is used when attacked. Its effects happen if the attack is blocked.</source>
        <translation>Применяется, когда персонажа атакуют. Эффекты срабатывают, если атака заблокирована.</translation>
    </message>
    <message>
        <source>Must be granted</source>
        <translation>Нужно получить</translation>
    </message>
    <message>
        <source>Only for a character whose class, body, perks, gear or statuses give it.</source>
        <translation>Доступна, только если её дают класс, тело, перки, снаряжение или статусы персонажа.</translation>
    </message>
    <message>
        <source>What it takes from its user&apos;s pools.</source>
        <translation>Сколько она тратит из запасов персонажа.</translation>
    </message>
    <message>
        <source>Ammo used</source>
        <translation>Расход боезапаса</translation>
    </message>
    <message>
        <source>Paid only if the weapon holds ammo.</source>
        <translation>Тратится, только если у оружия есть боезапас.</translation>
    </message>
    <message>
        <source>The durability that the weapon loses, times its wear rate.</source>
        <translation>Сколько прочности теряет оружие. Умножается на его скорость износа.</translation>
    </message>
    <message>
        <source>Use time</source>
        <translation>Время применения</translation>
    </message>
    <message>
        <source>Until the next action, when the clock is seconds.</source>
        <translation>Время до следующего действия, если бой идёт в секундах.</translation>
    </message>
    <message>
        <source>Takes effect</source>
        <translation>Срабатывает</translation>
    </message>
    <message>
        <source>A stun interrupts an ability that has not landed.</source>
        <translation>Оглушение прерывает способность, которая ещё не сработала.</translation>
    </message>
    <message>
        <source>when the use time is over</source>
        <translation>в конце применения</translation>
    </message>
    <message>
        <source>at once</source>
        <translation>сразу</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>Периодическое действие</translation>
    </message>
    <message>
        <source>Stuns</source>
        <translation>Оглушает</translation>
    </message>
    <message>
        <source>Its owner can neither act nor defend.</source>
        <translation>Владелец не может ни действовать, ни защищаться.</translation>
    </message>
    <message>
        <source>Taunts</source>
        <translation>Провоцирует</translation>
    </message>
    <message>
        <source>Enemies choose its owner first.</source>
        <translation>Враги выбирают целью прежде всего владельца.</translation>
    </message>
    <message>
        <source>Most stacks</source>
        <translation>Макс. стаков</translation>
    </message>
    <message>
        <source>Applied again, it</source>
        <translation>При повторном наложении</translation>
    </message>
    <message>
        <source>starts its time anew</source>
        <translation>время идёт заново</translation>
    </message>
    <message>
        <source>starts its time and its ticks anew</source>
        <translation>время и тики идут заново</translation>
    </message>
    <message>
        <source>adds to its time</source>
        <translation>время прибавляется</translation>
    </message>
    <message>
        <source>keeps its time</source>
        <translation>время не меняется</translation>
    </message>
    <message>
        <source>When time is up</source>
        <translation>Когда время вышло</translation>
    </message>
    <message>
        <source>all stacks go</source>
        <translation>снимаются все стаки</translation>
    </message>
    <message>
        <source>one stack goes</source>
        <translation>снимается один стак</translation>
    </message>
    <message>
        <source>Ticks every</source>
        <translation>Интервал тиков</translation>
    </message>
    <message>
        <source>First tick at once</source>
        <translation>Первый тик сразу</translation>
    </message>
    <message>
        <source>On each tick</source>
        <translation>При каждом тике</translation>
    </message>
    <message>
        <source>The target is the status&apos;s owner.</source>
        <translation>Цель — владелец статуса.</translation>
    </message>
    <message>
        <source>Worked out when it is applied, and read as status.NAME. The effect that applies it may give others.</source>
        <translation>Вычисляются при наложении и доступны как status.NAME. Эффект, который накладывает статус, может задать другие.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Слои защиты</translation>
    </message>
    <message>
        <source>What damage passes on its way to health, in this order: a shield, armour, resists.</source>
        <translation>Через что по порядку проходит урон на пути к здоровью: щит, броня, сопротивления.</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Источники</translation>
    </message>
    <message>
        <source>Their resists add up to the layer&apos;s resist.</source>
        <translation>Их сопротивления складываются в сопротивление слоя.</translation>
    </message>
    <message>
        <source>the character, its body, class, perks and statuses</source>
        <translation>персонаж, его тело, класс, перки и статусы</translation>
    </message>
    <message>
        <source>worn items</source>
        <translation>надетые предметы</translation>
    </message>
    <message>
        <source>held items</source>
        <translation>предметы в руках</translation>
    </message>
    <message>
        <source>the struck part and its armour</source>
        <translation>задетая часть тела и её броня</translation>
    </message>
    <message>
        <source>a shield</source>
        <translation>щит</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>Задерживает</translation>
    </message>
    <message>
        <source>The rest drains</source>
        <translation>Остаток истощает</translation>
    </message>
    <message>
        <source>While what it drains is empty, the layer does nothing.</source>
        <translation>Пока этот щит или запас пуст, слой не действует.</translation>
    </message>
    <message>
        <source>a pool</source>
        <translation>запас</translation>
    </message>
    <message>
        <source>What is left over</source>
        <translation>Излишек урона</translation>
    </message>
    <message>
        <source>passes on</source>
        <translation>проходит дальше</translation>
    </message>
    <message>
        <source>is lost</source>
        <translation>пропадает</translation>
    </message>
    <message>
        <source>The durability that each item loses, such as stopped * share. Empty means none.</source>
        <translation>Сколько прочности теряет каждый предмет, например stopped * share. Если пусто — износа нет.</translation>
    </message>
    <message>
        <source>Numbers that travel with an attack. Triggers adjust them, and rules read them as strike.ID.</source>
        <translation>Числа, которые сопровождают атаку. Триггеры меняют их, а правилам они доступны как strike.ID.</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>В начале</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Отсчёт времени</translation>
    </message>
    <message>
        <source>Action points</source>
        <translation>Очки действия</translation>
    </message>
    <message>
        <source>The pool that refills each turn. Empty means one action a turn.</source>
        <translation>Запас, который восполняется каждый ход. Если пусто — одно действие за ход.</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Порядок</translation>
    </message>
    <message>
        <source>as listed</source>
        <translation>по списку</translation>
    </message>
    <message>
        <source>shuffled</source>
        <translation>случайный</translation>
    </message>
    <message>
        <source>highest initiative first</source>
        <translation>по убыванию инициативы</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Инициатива</translation>
    </message>
    <message>
        <source>Worked out for each character as owner.</source>
        <translation>Вычисляется для каждого персонажа; он доступен как owner.</translation>
    </message>
    <message>
        <source>In rounds or seconds. A fight that lasts longer is a draw.</source>
        <translation>В раундах или секундах. Если бой длится дольше — ничья.</translation>
    </message>
    <message>
        <source>The win rate is the first side&apos;s.</source>
        <translation>Доля побед считается для первой стороны.</translation>
    </message>
    <message>
        <source>Cannot fall</source>
        <translation>Не выбывает</translation>
    </message>
    <message>
        <source>Like a training dummy, a member who would fall gets all its health back.</source>
        <translation>Как тренировочный манекен: участник не выбывает, а восстанавливает всё здоровье.</translation>
    </message>
    <message>
        <source>When used in a fight</source>
        <translation>При использовании в бою</translation>
    </message>
    <message>
        <source>Ammo left</source>
        <translation>Остаток боезапаса</translation>
    </message>
    <message>
        <source>Durability left</source>
        <translation>Остаток прочности</translation>
    </message>
    <message>
        <source>Shield HP left</source>
        <translation>Остаток здоровья щита</translation>
    </message>
    <message>
        <source>Weight in a mix</source>
        <translation>Вес при чередовании</translation>
    </message>
    <message>
        <source>It is mixed with the other activities that have a weight and whose conditions hold.</source>
        <translation>Чередуется с другими занятиями, у которых есть вес и выполнено условие.</translation>
    </message>
    <message>
        <source>It decides the time and the risk. The player takes the place of its first character.</source>
        <translation>Определяет время и риск. Игрок занимает в нём место первого персонажа.</translation>
    </message>
    <message>
        <source>Changes to the fight</source>
        <translation>Изменения в бою</translation>
    </message>
    <message>
        <source>Numbers that are set for each kill, such as the enemy&apos;s level.</source>
        <translation>Числа, которые задаются для каждого убийства, например уровень врага.</translation>
    </message>
    <message>
        <source>With a fight, the time besides it.</source>
        <translation>Если указан бой — время помимо него.</translation>
    </message>
    <message>
        <source>Chance of death</source>
        <translation>Шанс смерти</translation>
    </message>
    <message>
        <source>With a fight, the risk besides it.</source>
        <translation>Если указан бой — риск помимо него.</translation>
    </message>
    <message>
        <source>Time lost by a death</source>
        <translation>Потеря времени при смерти</translation>
    </message>
    <message>
        <source>Money lost by a death</source>
        <translation>Потеря денег при смерти</translation>
    </message>
    <message>
        <source>Money for a kill</source>
        <translation>Деньги за убийство</translation>
    </message>
    <message>
        <source>Cost of each try</source>
        <translation>Цена попытки</translation>
    </message>
    <message>
        <source>Such as an entry fee, or repairs and ammo on average.</source>
        <translation>Например, плата за вход или средние траты на починку и боезапас.</translation>
    </message>
    <message>
        <source>Chance of loot</source>
        <translation>Шанс добычи</translation>
    </message>
    <message>
        <source>Fields of what drops</source>
        <translation>Поля добычи</translation>
    </message>
    <message>
        <source>By field id, numbers that a dropped item has in place of its own, such as its level.</source>
        <translation>Числа, которые выпавший предмет получает вместо своих, например уровень. Задаются по id поля.</translation>
    </message>
    <message>
        <source>What the reward rule reads as activity.NAME. Each can read those above it.</source>
        <translation>Доступны правилу награды как activity.NAME. В каждом можно использовать те, что выше.</translation>
    </message>
    <message>
        <source>Takes perks</source>
        <translation>Берёт перки</translation>
    </message>
    <message>
        <source>never</source>
        <translation>никогда</translation>
    </message>
    <message>
        <source>in order, each in full</source>
        <translation>по порядку, каждый до максимума</translation>
    </message>
    <message>
        <source>evenly</source>
        <translation>равномерно</translation>
    </message>
    <message>
        <source>for the most power</source>
        <translation>ради наибольшей мощи</translation>
    </message>
    <message>
        <source>From these perks</source>
        <translation>Из этих перков</translation>
    </message>
    <message>
        <source>Empty means all on the journey&apos;s tracks.</source>
        <translation>Если пусто — все перки шкал этой прокачки.</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Снаряжение</translation>
    </message>
    <message>
        <source>stays as it is</source>
        <translation>не меняется</translation>
    </message>
    <message>
        <source>the best that can be used</source>
        <translation>лучшее из доступного</translation>
    </message>
    <message>
        <source>How good a build is, from owner or outcome. Empty means the price of its gear.</source>
        <translation>Насколько хорош билд; считается по owner или outcome. Если пусто — цена снаряжения.</translation>
    </message>
    <message>
        <source>Benchmark fight</source>
        <translation>Контрольный бой</translation>
    </message>
    <message>
        <source>The fight that Power reads as outcome.</source>
        <translation>Бой, доступный в поле «Мощь» как outcome.</translation>
    </message>
    <message>
        <source>Runs of each fight</source>
        <translation>Прогонов на бой</translation>
    </message>
    <message>
        <source>A round takes</source>
        <translation>Раунд длится</translation>
    </message>
    <message>
        <source>For fights in turns.</source>
        <translation>Для пошаговых боёв.</translation>
    </message>
    <message>
        <source>Wear and ammo carry over</source>
        <translation>Перенос износа и боезапаса</translation>
    </message>
    <message>
        <source>Each fight is played by itself, with what the last one left.</source>
        <translation>Каждый бой разыгрывается отдельно, с тем, что осталось после предыдущего.</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>В начале</translation>
    </message>
    <message>
        <source>Loot sells for</source>
        <translation>Добыча продаётся за</translation>
    </message>
    <message>
        <source>A share of its price, such as 25%.</source>
        <translation>Доля от её цены, например 25%.</translation>
    </message>
    <message>
        <source>Gear that the player buys if it adds power.</source>
        <translation>Снаряжение, которое игрок покупает, если оно добавляет мощи.</translation>
    </message>
    <message>
        <source>Repairs below</source>
        <translation>Порог починки</translation>
    </message>
    <message>
        <source>A share of an item&apos;s durability. Empty means never. For wear that carries over.</source>
        <translation>Доля прочности, ниже которой предмет чинят. Если пусто — никогда. Действует при переносе износа.</translation>
    </message>
    <message>
        <source>Price of a repair</source>
        <translation>Цена починки</translation>
    </message>
    <message>
        <source>For each point of durability. It can read item.</source>
        <translation>За единицу прочности. В формуле доступен item.</translation>
    </message>
    <message>
        <source>How many the player buys up to after each fight that carries over.</source>
        <translation>До какого количества игрок докупает их после каждого боя, если включён перенос износа и боезапаса.</translation>
    </message>
    <message>
        <source>Days to reach a level</source>
        <translation>Дней до уровня</translation>
    </message>
    <message>
        <source>Power at a level</source>
        <translation>Мощь на уровне</translation>
    </message>
    <message>
        <source>Days played</source>
        <translation>Дней сыграно</translation>
    </message>
    <message>
        <source>Money at the end</source>
        <translation>Денег в конце</translation>
    </message>
    <message>
        <source>Money earned</source>
        <translation>Денег получено</translation>
    </message>
    <message>
        <source>Money spent</source>
        <translation>Денег потрачено</translation>
    </message>
    <message>
        <source>XP lost to caps</source>
        <translation>Потери опыта от ограничений</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Стены</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Игрок</translation>
    </message>
    <message>
        <source>The levels, perks and gear that the player starts with. Rules read it as owner.</source>
        <translation>Уровни, перки и снаряжение, с которыми начинает игрок. Доступен правилам как owner.</translation>
    </message>
    <message>
        <source>Habits</source>
        <translation>Привычки</translation>
    </message>
    <message>
        <source>Activities mix</source>
        <translation>Занятия чередуются</translation>
    </message>
    <message>
        <source>by chance</source>
        <translation>случайно</translation>
    </message>
    <message>
        <source>in rotation</source>
        <translation>по очереди</translation>
    </message>
    <message>
        <source>Hours a day</source>
        <translation>Часов в день</translation>
    </message>
    <message>
        <source>Sessions a day</source>
        <translation>Сессий в день</translation>
    </message>
    <message>
        <source>Equal, and evenly spread. Reward limits run on between them.</source>
        <translation>Равной длины, через равные промежутки. Время лимитов наград идёт и между ними.</translation>
    </message>
    <message>
        <source>Worked out once for each player, and read as journey.NAME.</source>
        <translation>Вычисляются один раз для каждого игрока и доступны как journey.NAME.</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Билд</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Деньги</translation>
    </message>
    <message>
        <source>Limits and unlocks</source>
        <translation>Лимиты и что открывается</translation>
    </message>
    <message>
        <source>In a fight. Empty means full.</source>
        <translation>Значение в начале боя. Если пусто — максимум.</translation>
    </message>
    <message>
        <source>Regeneration</source>
        <translation>Регенерация</translation>
    </message>
    <message>
        <source>What it regains each turn or second. Below 0 it drains.</source>
        <translation>Сколько восполняется за ход или секунду. Значение меньше 0 истощает запас.</translation>
    </message>
    <message>
        <source>Single levels</source>
        <translation>Отдельные уровни</translation>
    </message>
    <message>
        <source>The XP to leave a level, by its number, in place of the formula. With no formula, the last of these leads to the highest level.</source>
        <translation>Опыт для перехода с уровня на следующий, по номеру уровня, вместо формулы. Если формулы нет, последний из них ведёт на максимальный уровень.</translation>
    </message>
    <message>
        <source>Marked on a journey&apos;s time line, as perks are.</source>
        <translation>Отмечается на оси времени прокачки, как и перки.</translation>
    </message>
    <message>
        <source>At level</source>
        <translation>На уровне</translation>
    </message>
    <message>
        <source>And every</source>
        <translation>Затем с шагом</translation>
    </message>
    <message>
        <source>For milestones. Empty means once.</source>
        <translation>Для повторяющихся вех. Если пусто — один раз.</translation>
    </message>
    <message>
        <source>Statuses run down</source>
        <translation>Статусы истекают</translation>
    </message>
    <message>
        <source>In a fight, the statuses that it grants last their duration, not while it is equipped.</source>
        <translation>В бою статусы от предмета действуют свой срок, а не всё время, пока он надет.</translation>
    </message>
    <message>
        <source>Vital</source>
        <translation>Жизненно важная</translation>
    </message>
    <message>
        <source>Its owner falls when it is disabled.</source>
        <translation>Если эта часть тела выходит из строя, владелец выбывает.</translation>
    </message>
    <message>
        <source>Disabled at</source>
        <translation>Порог отказа</translation>
    </message>
    <message>
        <source>It stops working at or below this share of its health.</source>
        <translation>Часть тела выходит из строя, когда доля её здоровья не больше этой.</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Частота попаданий</translation>
    </message>
    <message>
        <source>How often an attack that aims at no part goes here, relative to the other parts.</source>
        <translation>Как часто сюда приходится неприцельная атака, относительно других частей тела.</translation>
    </message>
    <message>
        <source>Empty means all that are not drafts.</source>
        <translation>Если пусто — все, кроме черновиков.</translation>
    </message>
    <message>
        <source>One for each</source>
        <translation>Что перебирать</translation>
    </message>
    <message>
        <source>character</source>
        <translation>персонажи</translation>
    </message>
    <message>
        <source>item</source>
        <translation>предметы</translation>
    </message>
    <message>
        <source>upgrade</source>
        <translation>улучшения</translation>
    </message>
    <message>
        <source>class</source>
        <translation>классы</translation>
    </message>
    <message>
        <source>perk</source>
        <translation>перки</translation>
    </message>
    <message>
        <source>level</source>
        <translation>уровни</translation>
    </message>
    <message>
        <source>value of a number</source>
        <translation>значения числа</translation>
    </message>
    <message>
        <source>These</source>
        <translation>Какие</translation>
    </message>
    <message>
        <source>Empty means all of them.</source>
        <translation>Если пусто — все.</translation>
    </message>
    <message>
        <source>who wins a fight</source>
        <translation>кто побеждает в бою</translation>
    </message>
    <message>
        <source>health over a fight</source>
        <translation>здоровье по ходу боя</translation>
    </message>
    <message>
        <source>a fight&apos;s damage by source</source>
        <translation>урон в бою по источникам</translation>
    </message>
    <message>
        <source>a heat map of matchups</source>
        <translation>тепловая карта боёв</translation>
    </message>
    <message>
        <source>journeys</source>
        <translation>прокачки</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>Показывает</translation>
    </message>
    <message>
        <source>the level over the hours</source>
        <translation>уровень по часам игры</translation>
    </message>
    <message>
        <source>hours for each level</source>
        <translation>часов на уровень</translation>
    </message>
    <message>
        <source>kills for each level</source>
        <translation>убийств на уровень</translation>
    </message>
    <message>
        <source>the time per kill</source>
        <translation>время на убийство</translation>
    </message>
    <message>
        <source>deaths at each level</source>
        <translation>смерти по уровням</translation>
    </message>
    <message>
        <source>money in and out</source>
        <translation>доходы и расходы</translation>
    </message>
    <message>
        <source>power at each level</source>
        <translation>мощь по уровням</translation>
    </message>
    <message>
        <source>Several stand side by side, as play styles.</source>
        <translation>Несколько прокачек показываются рядом, как стили игры.</translation>
    </message>
    <message>
        <source>Empty means all for one journey, and the first for several.</source>
        <translation>Если пусто — все шкалы для одной прокачки и первая для нескольких.</translation>
    </message>
    <message>
        <source>The fight&apos;s result that each cell shows.</source>
        <translation>Результат боя, который показан в каждой ячейке.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Строки</translation>
    </message>
    <message>
        <source>They change the first member of the first side.</source>
        <translation>Меняют первого участника первой стороны.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Столбцы</translation>
    </message>
    <message>
        <source>They change the first member of the second side.</source>
        <translation>Меняют первого участника второй стороны.</translation>
    </message>
    <message>
        <source>perks, gear and power need a player</source>
        <translation>для перков, снаряжения и мощи нужно указать игрока</translation>
    </message>
    <message>
        <source>to take perks for the most power, say what power is</source>
        <translation>чтобы брать перки ради наибольшей мощи, задайте формулу мощи</translation>
    </message>
    <message>
        <source>a day has between a moment and 24 hours of play, not %1</source>
        <translation>часов игры в день должно быть больше 0 и не больше 24, а не %1</translation>
    </message>
    <message>
        <source>an activity with a fight needs a player</source>
        <translation>для занятия с боем нужно указать игрока</translation>
    </message>
    <message>
        <source>give it a time per kill, or a fight</source>
        <translation>задайте время на убийство или бой</translation>
    </message>
    <message>
        <source>no track gains XP any more</source>
        <translation>ни одна шкала больше не получает опыта</translation>
    </message>
    <message>
        <source>%1 tries in a row have failed</source>
        <translation>слишком много неудачных попыток подряд (%1)</translation>
    </message>
    <message>
        <source>%1 stops at level %2: %3.</source>
        <translation>%1: рост останавливается на уровне %2, так как %3.</translation>
    </message>
    <message>
        <source>%1: level %2 takes %3 times as long as the one before: %4.</source>
        <translation>%1: уровень %2 длится дольше предыдущего (×%3), так как %4.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the number of a level</source>
        <translation>«%1» — не номер уровня</translation>
    </message>
    <message>
        <source>level %1 has no XP; give the track a formula, or that level a number</source>
        <translation>для уровня %1 не задан опыт; задайте формулу для шкалы или число для этого уровня</translation>
    </message>
    <message>
        <source>the XP needed goes %1</source>
        <translation>требуемый опыт меняется: %1</translation>
    </message>
    <message>
        <source>the XP for a kill goes %1</source>
        <translation>опыт за убийство меняется: %1</translation>
    </message>
    <message>
        <source>the seconds for a kill in &quot;%1&quot; go %2</source>
        <translation>время на убийство в занятии «%1» меняется: %2 с</translation>
    </message>
    <message>
        <source>failed tries in &quot;%1&quot; take %2 of the time</source>
        <translation>неудачные попытки в занятии «%1» отнимают %2 времени</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes %2 of the XP</source>
        <translation>ограничение «%1» отнимает %2 опыта</translation>
    </message>
    <message>
        <source>the reward rule gives it no XP</source>
        <translation>правило награды не даёт этой шкале опыта</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes all of its XP</source>
        <translation>ограничение «%1» отнимает весь опыт этой шкалы</translation>
    </message>
    <message>
        <source>the player never wins in &quot;%1&quot;</source>
        <translation>игрок никогда не побеждает в занятии «%1»</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>стена</translation>
    </message>
    <message>
        <source>How a journey goes</source>
        <translation>Как идёт прокачка</translation>
    </message>
    <message>
        <source>Beside</source>
        <translation>Сравнить с</translation>
    </message>
    <message>
        <source>How a fight goes</source>
        <translation>Как идёт бой</translation>
    </message>
    <message>
        <source>Who wins, and how fast</source>
        <translation>Кто побеждает и как быстро</translation>
    </message>
    <message>
        <source>Health over time</source>
        <translation>Здоровье по ходу боя</translation>
    </message>
    <message>
        <source>A heat map of matchups</source>
        <translation>Тепловая карта боёв</translation>
    </message>
    <message>
        <source>Rows change the first member of the first side, and columns that of the second. The chart&apos;s form chooses which records, or which levels.</source>
        <translation>Строки меняют первого участника первой стороны, а столбцы — второй. Записи или уровни выбираются в форме графика.</translation>
    </message>
    <message>
        <source>Click to open this fight.</source>
        <translation>Щёлкните, чтобы открыть этот бой.</translation>
    </message>
    <message>
        <source>the attacker</source>
        <translation>атакующий</translation>
    </message>
    <message>
        <source>the defender</source>
        <translation>защищающийся</translation>
    </message>
    <message>
        <source>there are several enemies</source>
        <translation>врагов несколько</translation>
    </message>
    <message>
        <source>the owner stands alone</source>
        <translation>владелец без союзников</translation>
    </message>
    <message>
        <source>the weapon</source>
        <translation>оружие</translation>
    </message>
    <message>
        <source>the ability</source>
        <translation>способность</translation>
    </message>
    <message>
        <source>the hit is critical</source>
        <translation>удар критический</translation>
    </message>
    <message>
        <source>the hit is not critical</source>
        <translation>удар не критический</translation>
    </message>
    <message>
        <source>the attack was blocked</source>
        <translation>атака заблокирована</translation>
    </message>
    <message>
        <source>it is an attack, not secondary damage</source>
        <translation>это атака, а не побочный урон</translation>
    </message>
    <message>
        <source>No rule reads this.</source>
        <translation>Не используется ни в одном правиле.</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Ещё настройки</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Результаты</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Повтор боя</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>Самый короткий</translation>
    </message>
    <message>
        <source>Typical</source>
        <translation>Типичный</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Самый долгий</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Прогон</translation>
    </message>
    <message>
        <source>Copy the log</source>
        <translation>Копировать журнал</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Журнал</translation>
    </message>
    <message>
        <source>Keep as a fight</source>
        <translation>Сохранить как бой</translation>
    </message>
    <message>
        <source>Adds this fight to the project, with a copy of each character that it changes.</source>
        <translation>Добавляет в проект этот бой и копию каждого изменённого в нём персонажа.</translation>
    </message>
    <message>
        <source>Peers</source>
        <translation>Аналоги</translation>
    </message>
    <message>
        <source>Tried on</source>
        <translation>На ком</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Противник</translation>
    </message>
    <message>
        <source>As in</source>
        <translation>Как в бою</translation>
    </message>
    <message>
        <source>Damage and time to kill are measured while the first cannot fall, and survival while the opponent cannot. Double-click a row to open it.</source>
        <translation>При замере урона и времени на убийство не может выбыть первый персонаж, а при замере времени жизни — противник. Дважды щёлкните строку, чтобы открыть её.</translation>
    </message>
    <message>
        <source>%1, by the list of %2</source>
        <translation>%1, по списку из «%2»</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Хронология</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>Уровень %1: %2</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Кривая</translation>
    </message>
    <message>
        <source>Levels shown</source>
        <translation>Показать уровней</translation>
    </message>
    <message>
        <source>XP to next</source>
        <translation>Опыт до след.</translation>
    </message>
    <message>
        <source>By formula</source>
        <translation>По формуле</translation>
    </message>
    <message>
        <source>Drag a point, or type over its XP, to set that level alone. Delete gives it back to the formula.</source>
        <translation>Перетащите точку или введите опыт, чтобы изменить только этот уровень. Delete вернёт значение по формуле.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an amount of XP</source>
        <translation>«%1» — не количество опыта</translation>
    </message>
    <message>
        <source>Set level %1 of %2</source>
        <translation>Изменить уровень %1 шкалы «%2»</translation>
    </message>
    <message>
        <source>The track has only one level.</source>
        <translation>У этой шкалы только один уровень.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Прогресс</translation>
    </message>
    <message>
        <source>Double-click to go to %1</source>
        <translation>Дважды щёлкните, чтобы перейти к %1</translation>
    </message>
    <message>
        <source>One kill</source>
        <translation>Одно убийство</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Занятие</translation>
    </message>
    <message>
        <source>What one kill gives, before any reward limit. Nothing that you try here is stored.</source>
        <translation>Что даёт одно убийство без учёта лимитов наград. Всё, что вы здесь пробуете, не сохраняется.</translation>
    </message>
    <message>
        <source>Activity %1</source>
        <translation>Занятие %1</translation>
    </message>
    <message>
        <source>the player&apos;s own</source>
        <translation>как у игрока</translation>
    </message>
    <message>
        <source>%1: there is nothing to show.</source>
        <translation>%1: показывать нечего.</translation>
    </message>
    <message>
        <source>On</source>
        <translation>На кого</translation>
    </message>
    <message>
        <source>How many times it happens. Empty means once.</source>
        <translation>Сколько раз это происходит. Пусто — один раз.</translation>
    </message>
    <message>
        <source>How much it stops. The formula can read damage and resist. Below 0 it adds damage.</source>
        <translation>Сколько урона слой останавливает. Формуле доступны damage и resist. Меньше 0 — урон растёт.</translation>
    </message>
    <message>
        <source>in turns</source>
        <translation>по ходам</translation>
    </message>
    <message>
        <source>in seconds</source>
        <translation>в секундах</translation>
    </message>
    <message>
        <source>text is needed here</source>
        <translation>здесь нужен текст</translation>
    </message>
    <message>
        <source>%1 heals an enemy with %2; choose another target in its priorities.</source>
        <translation>%1 лечит врага («%2»); выберите в приоритетах другую цель.</translation>
    </message>
    <message>
        <source>%1 can never pay for %2: it has too little %3.</source>
        <translation>%1 никогда не сможет заплатить за «%2»: слишком мал запас «%3».</translation>
    </message>
    <message>
        <source>no activity&apos;s condition holds, or all their weights are 0</source>
        <translation>не выполняется условие ни одного занятия, или все их веса равны 0</translation>
    </message>
    <message>
        <source>, where every fight is a draw</source>
        <translation>, где каждый бой кончается ничьей</translation>
    </message>
    <message>
        <source>List the backups, the newest first</source>
        <translation>Показать резервные копии, начиная с самой новой</translation>
    </message>
    <message>
        <source>Go back to this backup, as one undo step</source>
        <translation>Вернуться к этой резервной копии (отменяется одним шагом)</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Вариант</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>Сам по себе</translation>
    </message>
    <message>
        <source>Best with it</source>
        <translation>Лучший с ним</translation>
    </message>
    <message>
        <source>Best without</source>
        <translation>Лучший без него</translation>
    </message>
    <message>
        <source>Nothing chosen</source>
        <translation>Ничего не выбрано</translation>
    </message>
    <message>
        <source>The build search&apos;s id</source>
        <translation>id поиска билдов</translation>
    </message>
    <message>
        <source>How many of the strongest builds to list (default %1)</source>
        <translation>Сколько сильнейших билдов вывести (по умолчанию %1)</translation>
    </message>
    <message>
        <source>Try every build if there are no more than this (default %1)</source>
        <translation>Перебрать все билды, если их не больше этого числа (по умолчанию %1)</translation>
    </message>
    <message>
        <source>Only this table</source>
        <translation>Только эта таблица</translation>
    </message>
    <message>
        <source>Tell upper from lower case</source>
        <translation>Учитывать регистр букв</translation>
    </message>
    <message>
        <source>Only values that are nothing but the text</source>
        <translation>Только значения, которые целиком совпадают с текстом</translation>
    </message>
    <message>
        <source>table.field, or table.field.key</source>
        <translation>table.field или table.field.key</translation>
    </message>
    <message>
        <source>Such as &quot;* 1.15&quot;, &quot;+ 10%&quot;, or a formula of x and the record&apos;s fields</source>
        <translation>Например, &quot;* 1.15&quot;, &quot;+ 10%&quot; или формула от x и полей записи</translation>
    </message>
    <message>
        <source>Only the records for which this holds</source>
        <translation>Только записи, для которых выполнено это условие</translation>
    </message>
    <message>
        <source>Round the results to whole numbers</source>
        <translation>Округлить результаты до целых</translation>
    </message>
    <message>
        <source>CHANGE is the value that every cell gets</source>
        <translation>Записать CHANGE в каждую ячейку как готовое значение</translation>
    </message>
    <message>
        <source>What to look for in ids and values</source>
        <translation>Что искать в id и значениях</translation>
    </message>
    <message>
        <source>Instead, the records of --table for which this holds</source>
        <translation>Вместо поиска текста вывести записи из --table, для которых выполнено это условие</translation>
    </message>
    <message>
        <source>give a TEXT, or both --table and --where</source>
        <translation>укажите либо TEXT, либо --table вместе с --where</translation>
    </message>
    <message>
        <source>What to look for in values</source>
        <translation>Что искать в значениях</translation>
    </message>
    <message>
        <source>What to put in its place</source>
        <translation>На что заменить</translation>
    </message>
    <message>
        <source>Replace %1 with %2</source>
        <translation>Заменить «%1» на «%2»</translation>
    </message>
    <message>
        <source>Also write the results as JUnit XML</source>
        <translation>Также записать результаты в формате JUnit XML</translation>
    </message>
    <message>
        <source>Only look for problems, and simulate nothing</source>
        <translation>Только найти проблемы, без симуляций</translation>
    </message>
    <message>
        <source>Count a goal that is too close to call as a failure</source>
        <translation>Считать цель невыполненной, если результат на грани</translation>
    </message>
    <message>
        <source>Change a column&apos;s numbers all at once</source>
        <translation>Изменить сразу все числа в столбце</translation>
    </message>
    <message>
        <source>List the places that hold a text, or the records that meet a condition</source>
        <translation>Найти, где встречается текст, или записи, подходящие под условие</translation>
    </message>
    <message>
        <source>Replace a text in values</source>
        <translation>Заменить текст в значениях</translation>
    </message>
    <message>
        <source>Add or update records from a spreadsheet or a game&apos;s files</source>
        <translation>Добавить или обновить записи из электронной таблицы или файлов игры</translation>
    </message>
    <message>
        <source>Propose an export profile from one of the game&apos;s files</source>
        <translation>Предложить профиль экспорта по одному из файлов игры</translation>
    </message>
    <message>
        <source>List the project&apos;s problems, and test its goals</source>
        <translation>Показать проблемы проекта и проверить его цели</translation>
    </message>
    <message>
        <source>Work out results over the range of one or two numbers</source>
        <translation>Рассчитать результаты, перебирая одно или два числа в диапазоне</translation>
    </message>
    <message>
        <source>Join the shards of a sweep</source>
        <translation>Собрать части перебора воедино</translation>
    </message>
    <message>
        <source>Find the numbers that move a result most</source>
        <translation>Найти числа, которые сильнее всего влияют на результат</translation>
    </message>
    <message>
        <source>Find the smallest change that meets the goals</source>
        <translation>Найти наименьшее изменение, при котором цели выполнены</translation>
    </message>
    <message>
        <source>Search for the strongest builds</source>
        <translation>Найти сильнейшие билды</translation>
    </message>
    <message>
        <source>List what has changed, in fields and in outcomes</source>
        <translation>Показать, что изменилось в полях и в результатах</translation>
    </message>
    <message>
        <source>Write what has changed as one HTML page, with charts</source>
        <translation>Записать изменения в одну HTML-страницу с графиками</translation>
    </message>
    <message>
        <source>Merge two versions of a project, or of one of its files for git</source>
        <translation>Объединить две версии проекта или, для git, одного из его файлов</translation>
    </message>
    <message>
        <source>List the conflicts that a merge left, or settle them</source>
        <translation>Показать или разрешить конфликты, оставшиеся после объединения</translation>
    </message>
    <message>
        <source>Make, list or restore backups</source>
        <translation>Создать, показать или восстановить резервные копии</translation>
    </message>
    <message>
        <source>The older version, as another project</source>
        <translation>Прежняя версия в виде другого проекта</translation>
    </message>
    <message>
        <source>The older version, as a named baseline</source>
        <translation>Прежняя версия в виде сохранённого эталона</translation>
    </message>
    <message>
        <source>say what to compare with: --against, --since, or --set to try a change</source>
        <translation>укажите, с чем сравнивать: --against, --since или --set, чтобы попробовать изменение</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>Ничего не изменилось.</translation>
    </message>
    <message>
        <source>List only the edits, and simulate nothing</source>
        <translation>Показать только правки, без симуляций</translation>
    </message>
    <message>
        <source>The HTML file</source>
        <translation>Файл HTML</translation>
    </message>
    <message>
        <source>An export profile; may be given several times</source>
        <translation>Профиль экспорта; можно указать несколько раз</translation>
    </message>
    <message>
        <source>Every profile that is not a draft</source>
        <translation>Все профили, кроме черновиков</translation>
    </message>
    <message>
        <source>A profile&apos;s folder; the file to write; or a folder for a file a table</source>
        <translation>Папка для профиля, файл для записи или папка, где у каждой таблицы будет свой файл</translation>
    </message>
    <message>
        <source>Write nothing, and say whether the files on disk are current</source>
        <translation>Ничего не записывать, а проверить, актуальны ли файлы на диске</translation>
    </message>
    <message>
        <source>give one of --profile, --all and --format; --table goes with --format</source>
        <translation>укажите что-то одно: --profile, --all или --format; --table используется вместе с --format</translation>
    </message>
    <message>
        <source>the project has no export profiles</source>
        <translation>в проекте нет профилей экспорта</translation>
    </message>
    <message>
        <source>out of date: %1</source>
        <translation>устарел: %1</translation>
    </message>
    <message>
        <source>missing: %1</source>
        <translation>отсутствует: %1</translation>
    </message>
    <message>
        <source>The files are current.</source>
        <translation>Файлы актуальны.</translation>
    </message>
    <message>
        <source>What stands between the cells, if the guess is wrong</source>
        <translation>Разделитель ячеек, если он определён неверно</translation>
    </message>
    <message>
        <source>The line with the columns&apos; names, if the guess is wrong</source>
        <translation>Строка с названиями столбцов, если она определена неверно</translation>
    </message>
    <message>
        <source>--separator takes one character, or the word tab</source>
        <translation>для --separator нужен один символ или слово tab</translation>
    </message>
    <message>
        <source>The table to import into; by default each sheet goes to the one of its name</source>
        <translation>В какую таблицу импортировать; по умолчанию каждый лист идёт в одноимённую</translation>
    </message>
    <message>
        <source>Where a column goes; no FIELD leaves it out</source>
        <translation>Куда идёт столбец; без FIELD он пропускается</translation>
    </message>
    <message>
        <source>A column&apos;s type: text, number, integer, boolean, formula, choice or list</source>
        <translation>Тип столбца: text, number, integer, boolean, formula, choice или list</translation>
    </message>
    <message>
        <source>The decimal mark, where the file does not show it</source>
        <translation>Десятичный знак, если по файлу его не определить</translation>
    </message>
    <message>
        <source>choose one of its sheets with --sheet: %1</source>
        <translation>выберите один из листов с помощью --sheet: %1</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>пропущен</translation>
    </message>
    <message>
        <source>new</source>
        <translation>новое</translation>
    </message>
    <message>
        <source>Read the game&apos;s files back through this export profile</source>
        <translation>Прочитать файлы игры обратно через этот профиль экспорта</translation>
    </message>
    <message>
        <source>Show where each column would go, and change nothing</source>
        <translation>Показать, куда попадёт каждый столбец, ничего не меняя</translation>
    </message>
    <message>
        <source>Keep bad cells as they are, flagged as problems</source>
        <translation>Оставить ошибочные ячейки как есть и отметить их как проблемы</translation>
    </message>
    <message>
        <source>--profile says where the values go, so it takes no options for that</source>
        <translation>куда идут значения, определяет --profile, поэтому задавать это другими параметрами нельзя</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Импорт %1</translation>
    </message>
    <message>
        <source>The new profile&apos;s id</source>
        <translation>id нового профиля</translation>
    </message>
    <message>
        <source>One of the files that the game loads</source>
        <translation>Один из файлов, которые загружает игра</translation>
    </message>
    <message>
        <source>(no value yet)</source>
        <translation>(значения пока нет)</translation>
    </message>
    <message>
        <source>%1 needs an = sign in &quot;%2&quot;</source>
        <translation>для %1 нужен знак = в «%2»</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Место</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Было</translation>
    </message>
    <message>
        <source>Ours</source>
        <translation>Наше</translation>
    </message>
    <message>
        <source>Theirs</source>
        <translation>Их</translation>
    </message>
    <message>
        <source>this is not a file of a Steelyard project</source>
        <translation>это не файл проекта Steelyard</translation>
    </message>
    <message>
        <source>Merge %1</source>
        <translation>Объединить с «%1»</translation>
    </message>
    <message>
        <source>The version that both started from</source>
        <translation>Общая исходная версия</translation>
    </message>
    <message>
        <source>The version that takes in the other&apos;s changes</source>
        <translation>Версия, в которую вносятся изменения из другой</translation>
    </message>
    <message>
        <source>The other version</source>
        <translation>Другая версия</translation>
    </message>
    <message>
        <source>Write the result here, and leave OURS as it is</source>
        <translation>Записать результат сюда, а OURS не менять</translation>
    </message>
    <message>
        <source>The real name of a single file, for messages; git gives it as %P</source>
        <translation>Настоящее имя отдельного файла, для сообщений; git передаёт его как %P</translation>
    </message>
    <message>
        <source>everything else is merged; settle these in the window, or with: steelyard resolve</source>
        <translation>всё остальное объединено; разрешите эти конфликты в окне программы или командой: steelyard resolve</translation>
    </message>
    <message>
        <source>Only the conflicts at or inside these places</source>
        <translation>Только конфликты в этих местах или внутри них</translation>
    </message>
    <message>
        <source>The side to keep; without it, the conflicts are only listed</source>
        <translation>Чью версию оставить; без этого конфликты только выводятся</translation>
    </message>
    <message>
        <source>there is no conflict at %1</source>
        <translation>в %1 нет конфликта</translation>
    </message>
    <message>
        <source>Settle conflicts</source>
        <translation>Разрешить конфликты</translation>
    </message>
    <message>
        <source>No conflicts.</source>
        <translation>Конфликтов нет.</translation>
    </message>
    <message>
        <source>Start from rule presets instead: %1</source>
        <translation>Вместо этого начать с заготовок правил: %1</translation>
    </message>
    <message>
        <source>give --from or --answer, not both</source>
        <translation>укажите либо --from, либо --answer</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Сейчас</translation>
    </message>
    <message>
        <source>Lowered</source>
        <translation>При уменьшении</translation>
    </message>
    <message>
        <source>Raised</source>
        <translation>При увеличении</translation>
    </message>
    <message>
        <source>The result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>A number to try (default: all that the result reads)</source>
        <translation>Какое число менять (по умолчанию все, от которых зависит результат)</translation>
    </message>
    <message>
        <source>How far each number goes down and up (default 10%)</source>
        <translation>Насколько уменьшать и увеличивать каждое число (по умолчанию 10%)</translation>
    </message>
    <message>
        <source>--by takes a share above 0% and up to 100%, not &quot;%1&quot;</source>
        <translation>для --by нужна доля больше 0% и не больше 100%, а не «%1»</translation>
    </message>
    <message>
        <source>A .json, .csv, .png or .svg file, in place of the printed table</source>
        <translation>Файл .json, .csv, .png или .svg вместо вывода таблицы</translation>
    </message>
    <message>
        <source>--shard takes K/N, as in 2/8</source>
        <translation>для --shard нужно K/N, например 2/8</translation>
    </message>
    <message>
        <source>Breakpoint at %1</source>
        <translation>Порог: %1</translation>
    </message>
    <message>
        <source>The results to work out</source>
        <translation>Какие результаты рассчитать</translation>
    </message>
    <message>
        <source>A number and its range; give one or two</source>
        <translation>Число и его диапазон; укажите одно или два</translation>
    </message>
    <message>
        <source>Do only part K of N, for the command combine to join</source>
        <translation>Выполнить только часть K из N; части собирает команда combine</translation>
    </message>
    <message>
        <source>give --vary once or twice</source>
        <translation>укажите --vary один или два раза</translation>
    </message>
    <message>
        <source>a shard is saved as .json</source>
        <translation>часть перебора можно сохранить только как .json</translation>
    </message>
    <message>
        <source>%1 is listed twice</source>
        <translation>%1 указано дважды</translation>
    </message>
    <message>
        <source>a sweep has at most %1 cells; take a larger step</source>
        <translation>ячеек в переборе может быть не больше %1; увеличьте шаг</translation>
    </message>
    <message>
        <source>The .json files of all the shards, in any order</source>
        <translation>Файлы .json всех частей, в любом порядке</translation>
    </message>
    <message>
        <source>A number that may move, and its range</source>
        <translation>Число, которое можно менять, и его диапазон</translation>
    </message>
    <message>
        <source>A goal to meet, in place of the project&apos;s</source>
        <translation>Цель, которую нужно выполнить, вместо целей проекта</translation>
    </message>
    <message>
        <source>Start from the numbers and goals of this tuning</source>
        <translation>Взять за основу числа и цели этого подбора</translation>
    </message>
    <message>
        <source>Store the answer if it meets the goals, as one undo step</source>
        <translation>Сохранить ответ, если цели выполнены (отменяется одним шагом)</translation>
    </message>
    <message>
        <source>--apply cannot go with --set or --baseline, since the answer would not hold without them</source>
        <translation>--apply нельзя сочетать с --set или --baseline: без них ответ был бы неверен</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Подобрать значения</translation>
    </message>
    <message>
        <source>nothing was changed</source>
        <translation>ничего не изменено</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Восстановить из резервной копии…</translation>
    </message>
    <message>
        <source>Merge another copy…</source>
        <translation>Объединить с другой копией…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Импортировать…</translation>
    </message>
    <message>
        <source>Run every export profile. With none, choose tables to write.</source>
        <translation>Запустить все профили экспорта. Если их нет — выбрать таблицы для записи.</translation>
    </message>
    <message>
        <source>Export whole tables…</source>
        <translation>Экспортировать таблицы целиком…</translation>
    </message>
    <message>
        <source>New export profile from a game&apos;s file…</source>
        <translation>Новый профиль экспорта по файлу игры…</translation>
    </message>
    <message>
        <source>Find and replace…</source>
        <translation>Найти и заменить…</translation>
    </message>
    <message>
        <source>Go to anything…</source>
        <translation>Быстрый переход…</translation>
    </message>
    <message>
        <source>New goal…</source>
        <translation>Новая цель…</translation>
    </message>
    <message>
        <source>Changes since the baseline</source>
        <translation>Изменения относительно эталона</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Цели</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Руководство</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>Учебник</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Словарь терминов</translation>
    </message>
    <message>
        <source>Take the tour</source>
        <translation>Знакомство с программой</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Создать</translation>
    </message>
    <message>
        <source>You get a small working game with these rules: a fight, a journey, charts and goals. Choose what is nearest to yours. All of it can be changed later.</source>
        <translation>Вы получите небольшую работающую игру с этими правилами: бой, прокачку, графики и цели. Выберите то, что ближе к вашей игре. Потом всё можно изменить.</translation>
    </message>
    <message>
        <source>Saved as</source>
        <translation>Файл проекта</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Изменить…</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Резервная копия</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Объединить</translation>
    </message>
    <message>
        <source>What each copy has changed since the version that both started from is kept. Where both changed one value, you choose.</source>
        <translation>Сохранятся изменения обеих копий, сделанные после общей исходной версии. Если одно значение изменено в обеих, выбор за вами.</translation>
    </message>
    <message>
        <source>A third project, which I will choose</source>
        <translation>Выбрать третий проект</translation>
    </message>
    <message>
        <source>Both started from</source>
        <translation>Исходная версия</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Восстановление из резервной копии</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Восстановить</translation>
    </message>
    <message>
        <source>there is no backup yet</source>
        <translation>резервных копий пока нет</translation>
    </message>
    <message>
        <source>The project does not open</source>
        <translation>Проект не открывается</translation>
    </message>
    <message>
        <source>Open a copy of the backup</source>
        <translation>Открыть как новый проект</translation>
    </message>
    <message>
        <source>The project itself is left as it is.</source>
        <translation>Сам проект останется без изменений.</translation>
    </message>
    <message>
        <source>%1 restored</source>
        <translation>%1 (восстановлен)</translation>
    </message>
    <message>
        <source>No backup was made: %1</source>
        <translation>Резервная копия не создана: %1</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Изменения</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Конфликты</translation>
    </message>
    <message>
        <source>Exact: every way that the rolls can fall is counted.</source>
        <translation>Точный расчёт: учтены все возможные исходы бросков.</translation>
    </message>
    <message>
        <source>No effect (%1): %2</source>
        <translation>Не влияют (%1): %2</translation>
    </message>
    <message>
        <source>versus takes two characters, classes, items, upgrades or perks, as in %1</source>
        <translation>для versus нужны два персонажа, класса, предмета, улучшения или перка, например %1</translation>
    </message>
    <message>
        <source>All %1 legal builds were tried.</source>
        <translation>Проверены все допустимые билды: %1.</translation>
    </message>
    <message>
        <source>There are too many builds to try all; the search climbed through %1, and may have missed a stronger one.</source>
        <translation>Билдов слишком много для полного перебора. Поиск улучшал их шаг за шагом (проверено: %1) и мог пропустить более сильный.</translation>
    </message>
    <message>
        <source>With nothing chosen: %1.</source>
        <translation>Если ничего не выбрано: %1.</translation>
    </message>
    <message>
        <source>In all of the strongest: %1.</source>
        <translation>Есть во всех сильнейших: %1.</translation>
    </message>
    <message>
        <source>Never worth taking: %1.</source>
        <translation>Никогда не стоит брать: %1.</translation>
    </message>
    <message>
        <source>In no legal build: %1.</source>
        <translation>Нет ни в одном допустимом билде: %1.</translation>
    </message>
    <message>
        <source>choose the slots, upgrades or perks to try</source>
        <translation>выберите слоты, улучшения или перки для перебора</translation>
    </message>
    <message>
        <source>added</source>
        <translation>добавлено</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>удалено</translation>
    </message>
    <message>
        <source>a goal may ask about up to %1 cases</source>
        <translation>случаев в одной цели может быть не больше %1</translation>
    </message>
    <message>
        <source>there is nothing here for the goal to ask about</source>
        <translation>здесь цели нечего проверять</translation>
    </message>
    <message>
        <source>give the goal a lowest or a highest value</source>
        <translation>задайте для цели минимум или максимум</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>от %1 до %2</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>не меньше %1</translation>
    </message>
    <message>
        <source>%1 or less</source>
        <translation>не больше %1</translation>
    </message>
    <message>
        <source>%1, wanted %2</source>
        <translation>%1, а нужно %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a goal; write FORMULA=LOW..HIGH</source>
        <translation>«%1» — не цель; пишите FORMULA=LOW..HIGH</translation>
    </message>
    <message>
        <source>passes</source>
        <translation>выполнена</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>не выполнена</translation>
    </message>
    <message>
        <source>too close to call</source>
        <translation>на грани</translation>
    </message>
    <message>
        <source>the step is too fine for this range</source>
        <translation>шаг слишком мал для этого диапазона</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a range; write PATH=LOW..HIGH, or PATH=LOW..HIGH:STEP</source>
        <translation>«%1» — не диапазон; пишите PATH=LOW..HIGH или PATH=LOW..HIGH:STEP</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 fells these one hit sooner: %2</source>
        <translation>%1 убивает этих врагов на один удар раньше: %2</translation>
    </message>
    <message>
        <source>%1 fells these one hit later: %2</source>
        <translation>%1 убивает этих врагов на один удар позже: %2</translation>
    </message>
    <message>
        <source>%1 fells these sooner, by %3 hits: %2</source>
        <translation>%1 убивает этих врагов раньше (ударов меньше на %3): %2</translation>
    </message>
    <message>
        <source>%1 fells these later, by %3 hits: %2</source>
        <translation>%1 убивает этих врагов позже (ударов больше на %3): %2</translation>
    </message>
    <message>
        <source>The goal &quot;%1&quot; now passes: %2</source>
        <translation>Цель «%1» теперь выполнена: %2</translation>
    </message>
    <message>
        <source>The goal &quot;%1&quot; now fails: %2</source>
        <translation>Цель «%1» теперь не выполнена: %2</translation>
    </message>
    <message>
        <source>The goal &quot;%1&quot; is now too close to call: %2</source>
        <translation>Цель «%1» теперь на грани: %2</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>Правки</translation>
    </message>
    <message>
        <source>these are not the results of a sweep, or some are missing</source>
        <translation>это не результаты перебора, или они неполные</translation>
    </message>
    <message>
        <source>its project, ranges, results, seed or number of shards differ from those of %1</source>
        <translation>проект, диапазоны, результаты, зерно или число частей здесь не те, что в %1</translation>
    </message>
    <message>
        <source>it is the same shard as %1</source>
        <translation>это та же часть, что и %1</translation>
    </message>
    <message>
        <source>shard %1 is missing</source>
        <translation>не хватает части %1</translation>
    </message>
    <message>
        <source>No values were found that meet every goal. The nearest still misses: %1. Widen the ranges, or add numbers.</source>
        <translation>Не найдено значений, при которых выполнены все цели. Даже в лучшем варианте не выполнено: %1. Расширьте диапазоны или добавьте числа.</translation>
    </message>
    <message>
        <source>The goals are met as it is.</source>
        <translation>Цели уже выполнены.</translation>
    </message>
    <message>
        <source>This meets every goal. The results are exact.</source>
        <translation>С этими значениями выполнены все цели. Результаты точные.</translation>
    </message>
    <message>
        <source>This meets every goal, confirmed on fresh random numbers with each whole interval inside its goal.</source>
        <translation>С этими значениями выполнены все цели. Это подтверждено на новых случайных числах: каждый интервал целиком лежит в границах своей цели.</translation>
    </message>
    <message>
        <source>there is no goal to tune for; add one first</source>
        <translation>для подбора нужна цель; сначала добавьте её</translation>
    </message>
    <message>
        <source>choose from 1 to %1 numbers to tune</source>
        <translation>выберите числа для подбора: от 1 до %1</translation>
    </message>
    <message>
        <source>it is read-only, or is not a file</source>
        <translation>доступен только для чтения или не является файлом</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MB</source>
        <translation>размер файла превышает лимит в %1 МБ</translation>
    </message>
    <message>
        <source>The design&apos;s tests: each is a result and the range that it should lie in.</source>
        <translation>Проверки вашего замысла: каждая задаёт результат и диапазон, в который он должен попадать.</translation>
    </message>
    <message>
        <source>With no range, it is a condition that must hold.</source>
        <translation>Если диапазона нет, это условие, которое должно выполняться.</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Не меньше</translation>
    </message>
    <message>
        <source>Applies</source>
        <translation>Проверяется</translation>
    </message>
    <message>
        <source>once</source>
        <translation>один раз</translation>
    </message>
    <message>
        <source>to each record, a</source>
        <translation>для каждой записи a</translation>
    </message>
    <message>
        <source>to each pair, a and b</source>
        <translation>для каждой пары a и b</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Из</translation>
    </message>
    <message>
        <source>A table or a list. Drafts are left out.</source>
        <translation>Таблица или список. Черновики не учитываются.</translation>
    </message>
    <message>
        <source>A condition on a that picks the records.</source>
        <translation>Условие на a, по которому отбираются записи.</translation>
    </message>
    <message>
        <source>Tunings</source>
        <translation>Подбор чисел</translation>
    </message>
    <message>
        <source>Choose numbers and their ranges, and get the smallest change that meets the goals.</source>
        <translation>Выберите числа и их диапазоны и получите наименьшее изменение, при котором цели выполнены.</translation>
    </message>
    <message>
        <source>Numbers to tune</source>
        <translation>Числа для подбора</translation>
    </message>
    <message>
        <source>Empty means 1 for whole numbers, and a fine step for others.</source>
        <translation>Если пусто — 1 для целых чисел и мелкий шаг для остальных.</translation>
    </message>
    <message>
        <source>What may change</source>
        <translation>Что можно менять</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Бюджет</translation>
    </message>
    <message>
        <source>Build searches</source>
        <translation>Поиск билдов</translation>
    </message>
    <message>
        <source>Tries legal gear, upgrades and perks on one character, to find the strongest builds and what is never worth taking.</source>
        <translation>Перебирает допустимое снаряжение, улучшения и перки для одного персонажа, чтобы найти сильнейшие билды и то, что никогда не стоит брать.</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Персонаж</translation>
    </message>
    <message>
        <source>Empty means the first member of the fight&apos;s first side.</source>
        <translation>Если пусто — первый участник первой стороны боя.</translation>
    </message>
    <message>
        <source>Judged by</source>
        <translation>Критерий</translation>
    </message>
    <message>
        <source>Lower is better</source>
        <translation>Меньше — лучше</translation>
    </message>
    <message>
        <source>The slots in which other items are tried.</source>
        <translation>Слоты, в которых перебираются другие предметы.</translation>
    </message>
    <message>
        <source>Only these items</source>
        <translation>Только эти предметы</translation>
    </message>
    <message>
        <source>The upgrades to try.</source>
        <translation>Какие улучшения перебирать.</translation>
    </message>
    <message>
        <source>Perks of tracks</source>
        <translation>Перки шкал опыта</translation>
    </message>
    <message>
        <source>Every perk of these tracks is tried, at each rank.</source>
        <translation>Перебираются все перки этих шкал, на каждом ранге.</translation>
    </message>
    <message>
        <source>Other perks</source>
        <translation>Другие перки</translation>
    </message>
    <message>
        <source>Further perks to try.</source>
        <translation>Какие ещё перки перебирать.</translation>
    </message>
    <message>
        <source>The most that the chosen items and upgrades may cost. Empty means no limit.</source>
        <translation>Предел общей стоимости выбранных предметов и улучшений. Если пусто — без ограничения.</translation>
    </message>
    <message>
        <source>For the chosen perks. Empty means what the character&apos;s levels give.</source>
        <translation>На выбранные перки. Если пусто — столько, сколько дают уровни персонажа.</translation>
    </message>
    <message>
        <source>a merge left a conflict: ours is %1, theirs is %2</source>
        <translation>после объединения остался конфликт: у нас — %1, у них — %2</translation>
    </message>
    <message>
        <source>(not there)</source>
        <translation>(отсутствует)</translation>
    </message>
    <message>
        <source>anything</source>
        <translation>что угодно</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Ключ</translation>
    </message>
    <message>
        <source>Its name in the game&apos;s file. In JSON and YAML, cost.gold lies inside cost.</source>
        <translation>Имя в файле игры. В JSON и YAML cost.gold находится внутри cost.</translation>
    </message>
    <message>
        <source>A field, or any formula. Empty leaves the key alone.</source>
        <translation>Поле или любая формула. Если пусто — ключ не затрагивается.</translation>
    </message>
    <message>
        <source>A value that does not fit stops the export.</source>
        <translation>Неподходящее значение останавливает экспорт.</translation>
    </message>
    <message>
        <source>as it is</source>
        <translation>как есть</translation>
    </message>
    <message>
        <source>decimal number</source>
        <translation>дробное число</translation>
    </message>
    <message>
        <source>32-bit decimal number</source>
        <translation>дробное, 32 бита</translation>
    </message>
    <message>
        <source>byte, 0 to 255</source>
        <translation>байт, от 0 до 255</translation>
    </message>
    <message>
        <source>whole, −128 to 127</source>
        <translation>целое, от −128 до 127</translation>
    </message>
    <message>
        <source>word, 0 to 65535</source>
        <translation>слово, от 0 до 65535</translation>
    </message>
    <message>
        <source>whole, 16 bits</source>
        <translation>целое, 16 бит</translation>
    </message>
    <message>
        <source>whole, 32 bits, no sign</source>
        <translation>целое, 32 бита, без знака</translation>
    </message>
    <message>
        <source>whole, 32 bits</source>
        <translation>целое, 32 бита</translation>
    </message>
    <message>
        <source>whole, 64 bits</source>
        <translation>целое, 64 бита</translation>
    </message>
    <message>
        <source>A lower value stops the export.</source>
        <translation>Значение меньше этого останавливает экспорт.</translation>
    </message>
    <message>
        <source>A higher value stops the export.</source>
        <translation>Значение больше этого останавливает экспорт.</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Буквы</translation>
    </message>
    <message>
        <source>as they are</source>
        <translation>как есть</translation>
    </message>
    <message>
        <source>upper case</source>
        <translation>прописные</translation>
    </message>
    <message>
        <source>lower case</source>
        <translation>строчные</translation>
    </message>
    <message>
        <source>Each entry as text</source>
        <translation>Элемент как текст</translation>
    </message>
    <message>
        <source>Such as {key}={value}, for each entry of a list or of named values. A group&apos;s fields go by their ids.</source>
        <translation>Например, {key}={value} для каждого элемента списка или именованных значений. Поля группы указываются по id.</translation>
    </message>
    <message>
        <source>Each entry with keys</source>
        <translation>Элемент с ключами</translation>
    </message>
    <message>
        <source>Makes each entry a record with these keys, each filled in as {key}, {value} or a field&apos;s id in braces.</source>
        <translation>Превращает каждый элемент в запись с этими ключами. Значение каждого задаётся как {key}, {value} или id поля в фигурных скобках.</translation>
    </message>
    <message>
        <source>The game ignores it if</source>
        <translation>Игра не читает, если</translation>
    </message>
    <message>
        <source>An edit to it then brings a warning.</source>
        <translation>Тогда при правке этого значения появится предупреждение.</translation>
    </message>
    <message>
        <source>Read back into</source>
        <translation>Читать обратно в</translation>
    </message>
    <message>
        <source>The field that an import sets, if Value is not a plain field.</source>
        <translation>Поле, которое заполняется при импорте, если «Значение» — не просто поле.</translation>
    </message>
    <message>
        <source>Read back as</source>
        <translation>Читать обратно как</translation>
    </message>
    <message>
        <source>What that field gets. The file&apos;s value is called read.</source>
        <translation>Что попадёт в это поле. Значение из файла доступно как read.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>Inside the profile&apos;s folder. {id}, {name} or a key in braces gives each record its own.</source>
        <translation>Внутри папки профиля. С {id}, {name} или ключом в фигурных скобках у каждой записи будет свой файл.</translation>
    </message>
    <message>
        <source>With none, the keys are written once, as in a file of settings.</source>
        <translation>Если не указано, ключи записываются один раз, как в файле настроек.</translation>
    </message>
    <message>
        <source>A condition that picks the records. Drafts are always left out.</source>
        <translation>Условие, по которому отбираются записи. Черновики не экспортируются никогда.</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Структура</translation>
    </message>
    <message>
        <source>a list of records</source>
        <translation>список записей</translation>
    </message>
    <message>
        <source>each record under its id</source>
        <translation>каждая запись под своим id</translation>
    </message>
    <message>
        <source>a record&apos;s keys alone</source>
        <translation>только ключи записи</translation>
    </message>
    <message>
        <source>Under</source>
        <translation>Внутри</translation>
    </message>
    <message>
        <source>The key that holds the records, the sheet, or the database&apos;s table. In INI it is the section, by default {id}.</source>
        <translation>Ключ, в котором лежат записи, лист или таблица базы данных. В INI это секция, по умолчанию {id}.</translation>
    </message>
    <message>
        <source>With none, every field is written under its own id.</source>
        <translation>Если ключей нет, каждое поле записывается под своим id.</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Шаблон</translation>
    </message>
    <message>
        <source>Mustache text. {{#records}} … {{/records}} repeats for each record, and {{KEY}} is a key&apos;s value.</source>
        <translation>Текст в формате Mustache. {{#records}} … {{/records}} повторяется для каждой записи, а {{KEY}} — значение ключа.</translation>
    </message>
    <message>
        <source>New records are based on</source>
        <translation>Основа новых записей</translation>
    </message>
    <message>
        <source>The record that one which is read back for the first time is based on.</source>
        <translation>Запись, которая станет основой для тех, что впервые прочитаны из файла.</translation>
    </message>
    <message>
        <source>Dialect</source>
        <translation>Особенности формата</translation>
    </message>
    <message>
        <source>Numbers with no key</source>
        <translation>Числа без ключа</translation>
    </message>
    <message>
        <source>What reads the files.</source>
        <translation>Зависит от того, чем читаются файлы.</translation>
    </message>
    <message>
        <source>JSON for Unity&apos;s JsonUtility</source>
        <translation>JSON для JsonUtility в Unity</translation>
    </message>
    <message>
        <source>JSON for an Unreal DataTable</source>
        <translation>JSON для DataTable в Unreal</translation>
    </message>
    <message>
        <source>CSV for an Unreal DataTable</source>
        <translation>CSV для DataTable в Unreal</translation>
    </message>
    <message>
        <source>INI for Pascal and Delphi</source>
        <translation>INI для Pascal и Delphi</translation>
    </message>
    <message>
        <source>text from a template</source>
        <translation>текст по шаблону</translation>
    </message>
    <message>
        <source>Where the files go. It may be given from the project&apos;s own folder.</source>
        <translation>Куда записываются файлы. Путь можно указать относительно папки проекта.</translation>
    </message>
    <message>
        <source>On every change</source>
        <translation>При каждой правке</translation>
    </message>
    <message>
        <source>For a game that reloads its files while it runs.</source>
        <translation>Для игры, которая перечитывает свои файлы на ходу.</translation>
    </message>
    <message>
        <source>Write anew</source>
        <translation>Записывать с нуля</translation>
    </message>
    <message>
        <source>Otherwise an existing file keeps its comments, its order and its other keys.</source>
        <translation>Иначе в существующем файле сохраняются комментарии, порядок и остальные ключи.</translation>
    </message>
    <message>
        <source>Also writes NAME.schema.json, which describes each file.</source>
        <translation>Также записывает NAME.schema.json с описанием каждого файла.</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Кодировка</translation>
    </message>
    <message>
        <source>as the file is, or UTF-8</source>
        <translation>как в файле или UTF-8</translation>
    </message>
    <message>
        <source>A mark at the start that tells some readers the encoding. UTF-16 always has it.</source>
        <translation>Метка в начале файла, по которой некоторые программы узнают кодировку. В UTF-16 она есть всегда.</translation>
    </message>
    <message>
        <source>Windows line ends</source>
        <translation>Концы строк Windows</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Десятичный знак</translation>
    </message>
    <message>
        <source>point</source>
        <translation>точка</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>запятая</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Разделитель</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>точка с запятой</translation>
    </message>
    <message>
        <source>tab</source>
        <translation>табуляция</translation>
    </message>
    <message>
        <source>For a program</source>
        <translation>Для программы</translation>
    </message>
    <message>
        <source>Otherwise text that a spreadsheet would take for a formula gets a leading apostrophe.</source>
        <translation>Иначе перед текстом, который электронная таблица приняла бы за формулу, ставится апостроф.</translation>
    </message>
    <message>
        <source>The game&apos;s own numbers</source>
        <translation>Исходные числа игры</translation>
    </message>
    <message>
        <source>A baseline&apos;s name, or sample:NAME. A number that differs from it and reaches no key brings a warning.</source>
        <translation>Название эталона или sample:NAME. Если число отличается от указанного там и не попадает ни в один ключ, появится предупреждение.</translation>
    </message>
    <message>
        <source>Where to look</source>
        <translation>Где искать</translation>
    </message>
    <message>
        <source>With nothing here, in all content and rules.</source>
        <translation>Если пусто — во всём контенте и правилах.</translation>
    </message>
    <message>
        <source>A condition that picks the records.</source>
        <translation>Условие, по которому отбираются записи.</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Файлы</translation>
    </message>
    <message>
        <source>Parts that name the same file share it.</source>
        <translation>Части, в которых указан один и тот же файл, записываются в него вместе.</translation>
    </message>
    <message>
        <source>Exports</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>A profile writes the files that the game loads, in the shape that it expects. Drop one of the game&apos;s files here to have a profile proposed.</source>
        <translation>Профиль записывает файлы для игры в том виде, какого она ждёт. Перетащите сюда один из файлов игры, и программа предложит профиль.</translation>
    </message>
    <message>
        <source>With other leads</source>
        <translation>С другими лидерами</translation>
    </message>
    <message>
        <source>First side</source>
        <translation>Первая сторона</translation>
    </message>
    <message>
        <source>Second side</source>
        <translation>Вторая сторона</translation>
    </message>
    <message>
        <source>a heat map over two numbers</source>
        <translation>тепловая карта по двум числам</translation>
    </message>
    <message>
        <source>which numbers move a result most</source>
        <translation>какие числа сильнее влияют на результат</translation>
    </message>
    <message>
        <source>Second number</source>
        <translation>Второе число</translation>
    </message>
    <message>
        <source>It gives the rows.</source>
        <translation>Задаёт строки.</translation>
    </message>
    <message>
        <source>Moved by</source>
        <translation>Отклонение</translation>
    </message>
    <message>
        <source>The share of itself by which each number goes down and up: 0.1 is 10%.</source>
        <translation>На какую долю уменьшается и увеличивается каждое число: 0.1 — это 10%.</translation>
    </message>
    <message>
        <source>a CSV file holds one table; choose it (--table ID), or write to a folder</source>
        <translation>в файле CSV помещается одна таблица; выберите её (--table ID) или укажите папку</translation>
    </message>
    <message>
        <source>the project has no records to export</source>
        <translation>в проекте нет записей для экспорта</translation>
    </message>
    <message>
        <source>%1, key %2: %3</source>
        <translation>%1, ключ %2: %3</translation>
    </message>
    <message>
        <source>the id &quot;%1&quot; is pasted twice</source>
        <translation>id «%1» вставляется дважды</translation>
    </message>
    <message>
        <source>the pasted block has %1 columns, and there are only %2 from here on; add fields first, or import the file</source>
        <translation>столбцов во вставляемом блоке: %1, а начиная отсюда их только %2; сначала добавьте поля или импортируйте файл</translation>
    </message>
    <message>
        <source>none of these cells holds a number</source>
        <translation>ни в одной из этих ячеек нет числа</translation>
    </message>
    <message>
        <source>The file refers to these, so they are added: %1</source>
        <translation>Добавлены записи, на которые ссылается файл: %1</translation>
    </message>
    <message>
        <source>To keep it, make the column text (--type &quot;%1=text&quot;)</source>
        <translation>Чтобы сохранить значение, сделайте столбец текстовым (--type &quot;%1=text&quot;)</translation>
    </message>
    <message>
        <source>%1: %2 added, %3 changed, %4 unchanged</source>
        <translation>%1: добавлено %2, изменено %3, без изменений %4</translation>
    </message>
    <message>
        <source>record %1, key %2: %3</source>
        <translation>запись %1, ключ %2: %3</translation>
    </message>
    <message>
        <source>there is no column &quot;%1&quot;; there are: %2</source>
        <translation>нет столбца «%1»; есть такие: %2</translation>
    </message>
    <message>
        <source>two columns go to the field &quot;%1&quot;</source>
        <translation>в поле «%1» идут сразу два столбца</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is computed here, so the file&apos;s values for it are not used.</source>
        <translation>Поле «%1» здесь вычисляется, поэтому его значения из файла не используются.</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is taken, so that column becomes the field &quot;%2&quot;.</source>
        <translation>Имя «%1» занято, поэтому столбец станет полем «%2».</translation>
    </message>
    <message>
        <source>The numbers of &quot;%1&quot; are in quotes, so they stay text. To calculate with them, make the column a number (--type &quot;%1=number&quot;).</source>
        <translation>Числа в «%1» стоят в кавычках, поэтому остаются текстом. Чтобы использовать их в расчётах, сделайте столбец числовым (--type &quot;%1=number&quot;).</translation>
    </message>
    <message>
        <source>the file holds no records</source>
        <translation>в файле нет записей</translation>
    </message>
    <message>
        <source>this kind of INI cannot hold the line break or outer space in %1</source>
        <translation>в INI этого вида нельзя записать перенос строки или пробел в начале или конце: %1</translation>
    </message>
    <message>
        <source>an entry has nothing for {%1}</source>
        <translation>у одного из элементов нет значения для {%1}</translation>
    </message>
    <message>
        <source>%1 is not a whole number; round it in the key&apos;s formula</source>
        <translation>%1 — не целое число; округлите его в формуле ключа</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not have the form that the profile gives its entries</source>
        <translation>«%1» не соответствует виду элементов, заданному в профиле</translation>
    </message>
    <message>
        <source>%1 and %2 would both stand alone in one place; put {id} in the name of the file</source>
        <translation>%1 и %2 попали бы в одно и то же место; добавьте {id} в имя файла</translation>
    </message>
    <message>
        <source>choose the records to write, or add keys</source>
        <translation>выберите записи для экспорта или добавьте ключи</translation>
    </message>
    <message>
        <source>a key needs a name</source>
        <translation>ключу нужно имя</translation>
    </message>
    <message>
        <source>the profile has no files yet</source>
        <translation>в профиле пока нет файлов</translation>
    </message>
    <message>
        <source>%1 has nothing for {%2}; write {id}, {name} or one of the keys</source>
        <translation>у %1 нет значения для {%2}; пишите {id}, {name} или один из ключей</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name of a file inside the export&apos;s folder</source>
        <translation>«%1» не годится как имя файла внутри папки экспорта</translation>
    </message>
    <message>
        <source>Windows cannot tell the file &quot;%1&quot; from &quot;%2&quot;</source>
        <translation>Windows не отличит файл «%1» от «%2»</translation>
    </message>
    <message>
        <source>%1: the key &quot;%2&quot; has no value, so it is left out</source>
        <translation>%1: у ключа «%2» нет значения, поэтому он пропущен</translation>
    </message>
    <message>
        <source>a link leads from here out of the export&apos;s folder</source>
        <translation>ссылка ведёт отсюда за пределы папки экспорта</translation>
    </message>
    <message>
        <source>more than one profile writes this file</source>
        <translation>этот файл записывают сразу несколько профилей</translation>
    </message>
    <message>
        <source>the section [%1] is missing</source>
        <translation>нет секции [%1]</translation>
    </message>
    <message>
        <source>nothing says which record this is; give the profile a key whose value is id</source>
        <translation>непонятно, какая это запись; добавьте в профиль ключ со значением id</translation>
    </message>
    <message>
        <source>%1 is worked out from other values, which do not give the file&apos;s %2</source>
        <translation>%1 вычисляется из других значений, и результат не совпадает с указанным в файле (%2)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands for nothing in this project</source>
        <translation>значению «%1» в этом проекте ничего не соответствует</translation>
    </message>
    <message>
        <source>Files read: %1. Added: %2. Changed: %3.</source>
        <translation>Прочитано файлов: %1. Добавлено: %2. Изменено: %3.</translation>
    </message>
    <message>
        <source>%1 cannot be read back</source>
        <translation>%1 нельзя прочитать обратно</translation>
    </message>
    <message>
        <source>none of the profile&apos;s files is here: %1</source>
        <translation>здесь нет ни одного из файлов профиля: %1</translation>
    </message>
    <message>
        <source>%1 was changed from %2 to %3, but the game ignores its key</source>
        <translation>значение %1 изменено (было %2, стало %3), но игра не читает его ключ</translation>
    </message>
    <message>
        <source>%1 was changed from %2 to %3, but the game has no key for it</source>
        <translation>значение %1 изменено (было %2, стало %3), но в игре для него нет ключа</translation>
    </message>
    <message>
        <source>this is an old or password-protected Excel file; save it as a plain .xlsx</source>
        <translation>это файл Excel старого формата или защищённый паролем; сохраните его как обычный .xlsx</translation>
    </message>
    <message>
        <source>the file is compressed; unpack it first</source>
        <translation>файл сжат; сначала распакуйте его</translation>
    </message>
    <message>
        <source>the encoding %1 lacks the character &quot;%2&quot;</source>
        <translation>в кодировке %1 нет символа «%2»</translation>
    </message>
    <message>
        <source>the template nests more than %1 sections deep</source>
        <translation>глубина вложенности секций шаблона больше %1</translation>
    </message>
    <message>
        <source>the template is not valid: %1</source>
        <translation>ошибка в шаблоне: %1</translation>
    </message>
    <message>
        <source>the template gives too much text</source>
        <translation>по шаблону получается слишком много текста</translation>
    </message>
    <message>
        <source>the template uses {{%1}}, which is not one of the keys here</source>
        <translation>в шаблоне используется {{%1}}, но такого ключа здесь нет</translation>
    </message>
    <message>
        <source>this is not an Excel workbook; save it as .xlsx or .csv</source>
        <translation>это не книга Excel; сохраните файл как .xlsx или .csv</translation>
    </message>
    <message>
        <source>the workbook unpacks to more than %1 MB</source>
        <translation>после распаковки книга занимает больше %1 МБ</translation>
    </message>
    <message>
        <source>a sheet cannot have the name &quot;%1&quot;</source>
        <translation>лист не может называться «%1»</translation>
    </message>
    <message>
        <source>this is more than a spreadsheet&apos;s cell or sheet can hold</source>
        <translation>столько не поместится в ячейке или на листе электронной таблицы</translation>
    </message>
    <message>
        <source>a key must be plain text</source>
        <translation>ключ должен быть простым текстом</translation>
    </message>
    <message>
        <source>a YAML file may have up to %1 characters</source>
        <translation>символов в файле YAML может быть не больше %1</translation>
    </message>
    <message>
        <source>the file cannot be updated without changing other values in it, as when they share an anchor; mend it, or have the profile write its files anew</source>
        <translation>файл нельзя обновить, не изменив в нём другие значения (например, если у них общий якорь); исправьте файл или включите в профиле «Записывать с нуля»</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The two-letter code of this translation&apos;s language.</extracomment>
        <translation>ru</translation>
    </message>
    <message>
        <source>Builds</source>
        <translation>Билды</translation>
    </message>
    <message>
        <source>Strongest builds</source>
        <translation>Сильнейшие билды</translation>
    </message>
    <message>
        <source>Choose a fight and what may change in the form on the right, then press Search.</source>
        <translation>В форме справа выберите бой и то, что можно менять, затем нажмите «Поиск».</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Вердикт</translation>
    </message>
    <message>
        <source>Every build is legal by the game&apos;s rules, and meets the same random numbers.</source>
        <translation>Все билды допустимы по правилам игры и проверяются на одних и тех же случайных числах.</translation>
    </message>
    <message>
        <source>in all the strongest</source>
        <translation>во всех сильнейших</translation>
    </message>
    <message>
        <source>never worth taking</source>
        <translation>не стоит брать</translation>
    </message>
    <message>
        <source>Nothing has changed. Edit something, or choose another version to compare with.</source>
        <translation>Ничего не изменилось. Внесите правку или выберите для сравнения другую версию.</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>Сравнить с</translation>
    </message>
    <message>
        <source>Compare with another project…</source>
        <translation>Сравнить с другим проектом…</translation>
    </message>
    <message>
        <source>Save as a web page…</source>
        <translation>Сохранить веб-страницу…</translation>
    </message>
    <message>
        <source>the project was opened</source>
        <translation>версией при открытии</translation>
    </message>
    <message>
        <source>Save the changes</source>
        <translation>Сохранить отчёт об изменениях</translation>
    </message>
    <message>
        <source>Tune…</source>
        <translation>Подобрать…</translation>
    </message>
    <message>
        <source>A sampled result passes only if its whole interval is inside the range. If it lies across an end, it is too close to call.</source>
        <translation>Если результат получен по выборке, цель выполнена, только когда весь его интервал лежит в диапазоне. Если интервал пересекает границу, цель на грани.</translation>
    </message>
    <message>
        <source>New goal</source>
        <translation>Новая цель</translation>
    </message>
    <message>
        <source>One result</source>
        <translation>Один результат</translation>
    </message>
    <message>
        <source>%1: each against every other</source>
        <translation>%1: каждый против каждого</translation>
    </message>
    <message>
        <source>and at most</source>
        <translation>и не больше</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>без ограничения</translation>
    </message>
    <message>
        <source>a table of your own has the id &quot;%1&quot;; rename it to use the built-in one</source>
        <translation>id «%1» занят вашей таблицей; переименуйте её, чтобы пользоваться встроенной</translation>
    </message>
    <message>
        <source>A goal is a test of your design, such as &quot;the boss lasts 45 to 75 seconds&quot;. Add one, and it is checked as you edit.</source>
        <translation>Цель — это проверка вашего замысла, например «босс держится от 45 до 75 секунд». Добавьте цель, и она будет проверяться при каждой правке.</translation>
    </message>
    <message>
        <source>Goals met: %1 of %2</source>
        <translation>Выполнено целей: %1 из %2</translation>
    </message>
    <message>
        <source>What has changed</source>
        <translation>Что изменилось</translation>
    </message>
    <message>
        <source>What has changed since %1</source>
        <translation>Что изменилось по сравнению с версией «%1»</translation>
    </message>
    <message>
        <source>Both versions met the same random numbers. A result is listed only if it moved by more than chance explains.</source>
        <translation>Обе версии проверены на одних и тех же случайных числах. Показаны только результаты, изменение которых не объяснить случайностью.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Остановлено.</translation>
    </message>
    <message>
        <source>Proposal</source>
        <translation>Предложение</translation>
    </message>
    <message>
        <source>Find values</source>
        <translation>Найти значения</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Диапазон</translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation>Предложено</translation>
    </message>
    <message>
        <source>Add the numbers that may change. You can also right-click any number and choose Tune.</source>
        <translation>Добавьте числа, которые можно менять. Ещё можно щёлкнуть любое число правой кнопкой и выбрать «Подобрать».</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>Wanted</source>
        <translation>Нужно</translation>
    </message>
    <message>
        <source>There is no goal to tune for yet. Add one under Goals.</source>
        <translation>Для подбора нужна цель. Добавьте её в таблице «Цели».</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Принять</translation>
    </message>
    <message>
        <source>Add a number…</source>
        <translation>Добавить число…</translation>
    </message>
    <message>
        <source>It looks for the smallest change that meets the goals. Nothing changes until you accept it.</source>
        <translation>Подбор ищет наименьшее изменение, при котором цели выполнены. Пока вы его не примете, ничего не изменится.</translation>
    </message>
    <message>
        <source>Add a number to tune</source>
        <translation>Добавить число для подбора</translation>
    </message>
    <message>
        <source>Tune %1</source>
        <translation>Подобрать %1</translation>
    </message>
    <message>
        <source>Accept the proposal of %1</source>
        <translation>Принять предложение подбора «%1»</translation>
    </message>
    <message>
        <source>My tuning</source>
        <translation>Мой подбор</translation>
    </message>
    <message>
        <source>How a result changes with two numbers</source>
        <translation>Как результат зависит от двух чисел</translation>
    </message>
    <message>
        <source>Which numbers move a result most</source>
        <translation>Какие числа сильнее влияют на результат</translation>
    </message>
    <message>
        <source>What moves %1</source>
        <translation>Что влияет на «%1»</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>точно</translation>
    </message>
    <message>
        <source>sampled</source>
        <translation>по выборке</translation>
    </message>
    <message>
        <source>From many random runs. A band or ± gives the 95% interval.</source>
        <translation>По множеству случайных прогонов. Полоса или ± означает 95%-й интервал.</translation>
    </message>
    <message>
        <source>Weaker ones: %1</source>
        <translation>Влияют слабее: %1</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Где</translation>
    </message>
    <message>
        <source>Nothing found.</source>
        <translation>Ничего не найдено.</translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation>Найти и заменить</translation>
    </message>
    <message>
        <source>Replace the selected</source>
        <translation>Заменить выбранное</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Заменить все</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Найти</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Заменить на</translation>
    </message>
    <message>
        <source>Found: %1. Ids are not replaced; rename their records.</source>
        <translation>Найдено: %1. Замена не затрагивает id; чтобы изменить их, переименуйте записи.</translation>
    </message>
    <message>
        <source>In all tables</source>
        <translation>Во всех таблицах</translation>
    </message>
    <message>
        <source>Match the case</source>
        <translation>Учитывать регистр</translation>
    </message>
    <message>
        <source>Whole cells</source>
        <translation>Ячейка целиком</translation>
    </message>
    <message>
        <source>Go to anything</source>
        <translation>Быстрый переход</translation>
    </message>
    <message>
        <source>Type part of the name of a table, a record or a field</source>
        <translation>Введите часть названия таблицы, записи или поля</translation>
    </message>
    <message>
        <source>No file was changed.</source>
        <translation>Ни один файл не изменён.</translation>
    </message>
    <message>
        <source>Exported, with warnings</source>
        <translation>Экспортировано с предупреждениями</translation>
    </message>
    <message>
        <source>press Ctrl+E once, to agree to where the files go</source>
        <translation>нажмите Ctrl+E один раз, чтобы подтвердить, куда записывать файлы</translation>
    </message>
    <message>
        <source>Not exported: %1</source>
        <translation>Не экспортировано: %1</translation>
    </message>
    <message>
        <source>Write them</source>
        <translation>Записать</translation>
    </message>
    <message>
        <source>This is not a text file. Its size is %1.</source>
        <translation>Это не текстовый файл. Его размер — %1.</translation>
    </message>
    <message>
        <source>The file to preview</source>
        <translation>Файл для предпросмотра</translation>
    </message>
    <message>
        <source>Keep bad cells, flagged</source>
        <translation>Оставить ошибочные ячейки с пометкой</translation>
    </message>
    <message>
        <source>Bad cells and notes</source>
        <translation>Ошибочные ячейки и замечания</translation>
    </message>
    <message>
        <source>They are imported as they are, and show under Problems until you mend them.</source>
        <translation>Они импортируются как есть и будут видны на вкладке «Проблемы», пока вы их не исправите.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Идёт чтение…</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Импорт</translation>
    </message>
    <message>
        <source>guess</source>
        <translation>авто</translation>
    </message>
    <message>
        <source>Into the table</source>
        <translation>В таблицу</translation>
    </message>
    <message>
        <source>%1 (new table)</source>
        <translation>%1 (новая таблица)</translation>
    </message>
    <message>
        <source>Goes to</source>
        <translation>Куда</translation>
    </message>
    <message>
        <source>the id</source>
        <translation>id записи</translation>
    </message>
    <message>
        <source>leave out</source>
        <translation>пропустить</translation>
    </message>
    <message>
        <source>new: %1</source>
        <translation>новое: %1</translation>
    </message>
    <message>
        <source>Bad cells: %1. Change the choices above, or mend the file. Nothing is imported until then.</source>
        <translation>Ошибочных ячеек: %1. Измените настройки выше или исправьте файл. До этого ничего не импортируется.</translation>
    </message>
    <message>
        <source>The project has just changed. Look at the preview again.</source>
        <translation>Проект только что изменился. Проверьте предпросмотр ещё раз.</translation>
    </message>
    <message>
        <source>Game data</source>
        <translation>Данные игры</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Все файлы</translation>
    </message>
    <message>
        <source>One of the game&apos;s files</source>
        <translation>Один из файлов игры</translation>
    </message>
    <message>
        <source>Records and file</source>
        <translation>Записи и файл</translation>
    </message>
    <message>
        <source>The preview follows every change. Ctrl+E runs all profiles.</source>
        <translation>Предпросмотр обновляется при каждой правке. Ctrl+E запускает все профили.</translation>
    </message>
    <message>
        <source>The part of the profile to edit</source>
        <translation>Какую часть профиля изменять</translation>
    </message>
    <message>
        <source>Add a file</source>
        <translation>Добавить файл</translation>
    </message>
    <message>
        <source>Remove this file</source>
        <translation>Убрать этот файл</translation>
    </message>
    <message>
        <source>Read back</source>
        <translation>Прочитать</translation>
    </message>
    <message>
        <source>From one file…</source>
        <translation>Из одного файла…</translation>
    </message>
    <message>
        <source>From a folder…</source>
        <translation>Из папки…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Папка…</translation>
    </message>
    <message>
        <source>Add a key</source>
        <translation>Добавить ключ</translation>
    </message>
    <message>
        <source>All fields</source>
        <translation>Все поля</translation>
    </message>
    <message>
        <source>Add a key for each field in use</source>
        <translation>Добавить по ключу на каждое используемое поле</translation>
    </message>
    <message>
        <source>settings</source>
        <translation>настройки</translation>
    </message>
    <message>
        <source>Press + to add a file, or drop one of the game&apos;s files on the window.</source>
        <translation>Нажмите +, чтобы добавить файл, или перетащите в окно один из файлов игры.</translation>
    </message>
    <message>
        <source>The files in %1 are current.</source>
        <translation>Файлы в %1 актуальны.</translation>
    </message>
    <message>
        <source>Files to write to %1: %2 of %3.</source>
        <translation>Нужно записать файлов в %1: %2 из %3.</translation>
    </message>
    <message>
        <source>Select a key first.</source>
        <translation>Сначала выберите ключ.</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Вырезать</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставить</translation>
    </message>
    <message>
        <source>Fill down</source>
        <translation>Заполнить вниз</translation>
    </message>
    <message>
        <source>Change the numbers…</source>
        <translation>Изменить числа…</translation>
    </message>
    <message>
        <source>Paste into %1</source>
        <translation>Вставить в %1</translation>
    </message>
    <message>
        <source>Fill down in %1</source>
        <translation>Заполнить вниз в %1</translation>
    </message>
    <message>
        <source>Change the numbers</source>
        <translation>Изменить числа</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Изменить</translation>
    </message>
    <message>
        <source>* 1.15, or + 10%, or a formula such as x + level * 2</source>
        <translation>* 1.15, + 10% или формула, например x + level * 2</translation>
    </message>
    <message>
        <source>not at all</source>
        <translation>не округлять</translation>
    </message>
    <message>
        <source>to the nearest whole number</source>
        <translation>до ближайшего целого</translation>
    </message>
    <message>
        <source>down</source>
        <translation>вниз</translation>
    </message>
    <message>
        <source>up</source>
        <translation>вверх</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Округление</translation>
    </message>
    <message>
        <source>Cells selected: %1</source>
        <translation>Выбрано ячеек: %1</translation>
    </message>
    <message>
        <source>Colour by value</source>
        <translation>Раскрасить по значению</translation>
    </message>
    <message>
        <source>Hide this column</source>
        <translation>Скрыть этот столбец</translation>
    </message>
    <message>
        <source>Reset the columns</source>
        <translation>Сбросить настройки столбцов</translation>
    </message>
    <message>
        <source>Filter: words, or price &gt; 10</source>
        <translation>Фильтр: слова или price &gt; 10</translation>
    </message>
    <message>
        <source>Records shown: %1 of %2</source>
        <translation>Показано записей: %1 из %2</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Поиск в руководстве</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Страницы</translation>
    </message>
    <message>
        <source>Skip the tour</source>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Keep ours</source>
        <translation>Оставить наше</translation>
    </message>
    <message>
        <source>Take theirs</source>
        <translation>Взять их версию</translation>
    </message>
    <message>
        <source>Both sides changed these. Until you choose, ours is in use.</source>
        <translation>Эти значения изменены в обеих копиях. Пока вы не выберете, действует наше.</translation>
    </message>
    <message>
        <source>Goal…</source>
        <translation>Цель…</translation>
    </message>
    <message>
        <source>with 0, a character who is given no other value is out at once; leave it empty if only some characters have this pool</source>
        <translation>при 0 персонаж, которому не задано другое значение, сразу выбывает; оставьте поле пустым, если этот запас есть не у всех</translation>
    </message>
    <message>
        <source>the JSON has more than %1 values</source>
        <translation>значений в JSON больше, чем %1</translation>
    </message>
    <message>
        <source>it is a link, and a project&apos;s files must be inside its folder</source>
        <translation>это ссылка, а файлы проекта должны лежать в его папке</translation>
    </message>
    <message>
        <source>The project itself is whole. That file holds its undo history and baselines; move it away to go on without them.</source>
        <translation>Сам проект цел. В этом файле хранятся история отмены и эталоны; переместите его, чтобы продолжить без них.</translation>
    </message>
    <message>
        <source>Save the example</source>
        <translation>Сохранить пример</translation>
    </message>
    <message>
        <source>With no keys, every field is written. Press All fields to choose and rename them.</source>
        <translation>Пока ключей нет, записываются все поля. Нажмите «Все поля», чтобы выбрать и переименовать их.</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Цвета</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Светлые</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмные</translation>
    </message>
    <message>
        <source>After a search, this shows what each choice is worth.</source>
        <translation>После поиска здесь видно, сколько даёт каждый вариант.</translation>
    </message>
    <message>
        <source>About</source>
        <comment>what a goal tests</comment>
        <translation>О чём</translation>
    </message>
    <message>
        <source>such as %1</source>
        <translation>например, %1</translation>
    </message>
    <message>
        <source>Perks with no track</source>
        <translation>Перки без шкалы</translation>
    </message>
    <message>
        <source>The cells that hold the text are listed here.</source>
        <translation>Здесь появятся ячейки, в которых есть этот текст.</translation>
    </message>
    <message>
        <source>What is tested</source>
        <translation>Что проверяется</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Сравнение</translation>
    </message>
    <message>
        <source>Nothing fits here yet. Add it in its own table first.</source>
        <translation>Сюда пока ничего не подходит. Сначала добавьте запись в нужную таблицу.</translation>
    </message>
    <message>
        <source>the file is damaged: the sheet &quot;%1&quot; is missing</source>
        <translation>файл повреждён: нет листа «%1»</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>уровень %1</translation>
    </message>
    <message>
        <source>hours: %1, kills: %2</source>
        <translation>часов: %1, убийств: %2</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Метод</translation>
    </message>
    <message>
        <source>sampled from %1 runs</source>
        <translation>выборка, прогонов: %1</translation>
    </message>
    <message>
        <source>Mean length (%1)</source>
        <translation>Средняя длительность (%1)</translation>
    </message>
    <message>
        <source>Players simulated</source>
        <translation>Игроков в модели</translation>
    </message>
    <message>
        <source>Ends: %1</source>
        <translation>Конец: %1</translation>
    </message>
    <message>
        <source>Take in what has changed in the linked files</source>
        <translation>Перенести в проект изменения из связанных файлов</translation>
    </message>
    <message>
        <source>List where each value of a linked file lies</source>
        <translation>Показать, где в связанном файле находится каждое значение</translation>
    </message>
    <message>
        <source>there is not enough memory for this</source>
        <translation>для этого не хватает памяти</translation>
    </message>
    <message>
        <source>to be removed: %1</source>
        <translation>будет удалён: %1</translation>
    </message>
    <message>
        <source>changed on both sides: %1</source>
        <translation>изменено и в файле, и в проекте: %1</translation>
    </message>
    <message>
        <source>not taken in yet: %1</source>
        <translation>ещё не перенесено в проект: %1</translation>
    </message>
    <message>
        <source>the files have changes of their own, which are left as they are; refresh takes them in:</source>
        <translation>в файлах есть свои изменения, они останутся как есть; перенести их в проект можно командой refresh:</translation>
    </message>
    <message>
        <source>Print the lines that change</source>
        <translation>Вывести строки, которые меняются</translation>
    </message>
    <message>
        <source>The file&apos;s encoding, such as windows-1250, if it is not UTF-8 and has no BOM</source>
        <translation>Кодировка файла, например windows-1250, если он не в UTF-8 и в нём нет BOM</translation>
    </message>
    <message>
        <source>Only this block of the sheet</source>
        <translation>Только этот блок листа</translation>
    </message>
    <message>
        <source>The records are the sheet&apos;s columns</source>
        <translation>Записи идут по столбцам листа</translation>
    </message>
    <message>
        <source>Only this sheet, block or table of the file</source>
        <translation>Только этот лист, блок или таблица из файла</translation>
    </message>
    <message>
        <source>The column that holds the ids, or # to number the rows</source>
        <translation>Столбец, в котором записаны id, или #, чтобы пронумеровать строки</translation>
    </message>
    <message>
        <source>(the other keys)</source>
        <translation>(остальные ключи)</translation>
    </message>
    <message>
        <source>Left out, unless --sheet names it: %1</source>
        <translation>Пропущено (чтобы импортировать, укажите в --sheet): %1</translation>
    </message>
    <message>
        <source>A CSV, TSV, XLSX, JSON, INI, YAML, XML, SQLite, Unity or Godot file, or a folder of them</source>
        <translation>Файл CSV, TSV, XLSX, JSON, INI, YAML, XML, SQLite, Unity или Godot либо папка с такими файлами</translation>
    </message>
    <message>
        <source>Also link the file, so that this profile writes edits back into it</source>
        <translation>Также связать файл с проектом, чтобы этот профиль записывал правки обратно в него</translation>
    </message>
    <message>
        <source>Only this linked profile; may be given several times</source>
        <translation>Только этот профиль со связанными файлами; можно указать несколько раз</translation>
    </message>
    <message>
        <source>The side that wins where both have changed a value</source>
        <translation>Чью версию оставить, если значение изменено и в файле, и в проекте</translation>
    </message>
    <message>
        <source>List what has changed in the files, and change nothing</source>
        <translation>Показать, что изменилось в файлах, и ничего не менять</translation>
    </message>
    <message>
        <source>Refresh from the game&apos;s files</source>
        <translation>Обновить из файлов игры</translation>
    </message>
    <message>
        <source>the project has no linked files; import one with --make-profile</source>
        <translation>в проекте нет связанных файлов; импортируйте файл с --make-profile</translation>
    </message>
    <message>
        <source>These were changed on both sides. Choose a side with --take file or --take project:</source>
        <translation>Эти значения изменены и в файлах, и в проекте. Выберите, какие оставить, с помощью --take file или --take project:</translation>
    </message>
    <message>
        <source>A profile that links files</source>
        <translation>Профиль со связанными файлами</translation>
    </message>
    <message>
        <source>this profile has no linked files; read its files back with import --profile</source>
        <translation>у этого профиля нет связанных файлов; прочитайте его файлы обратно командой import --profile</translation>
    </message>
    <message>
        <source>Your new project is at %1</source>
        <translation>Ваш новый проект: %1</translation>
    </message>
    <message>
        <source>Import a folder…</source>
        <translation>Импортировать папку…</translation>
    </message>
    <message>
        <source>Decimal comma</source>
        <translation>Десятичная запятая</translation>
    </message>
    <message>
        <source>In a linked file, this key&apos;s numbers are written as 1,5.</source>
        <translation>В связанном файле у чисел этого ключа дробная часть отделяется запятой.</translation>
    </message>
    <message>
        <source>Also in subfolders</source>
        <translation>Также во вложенных папках</translation>
    </message>
    <message>
        <source>The game loads these files from any folder below theirs, so they are read and updated there too.</source>
        <translation>Игра загружает эти файлы и из всех вложенных папок, поэтому там они тоже читаются и обновляются.</translation>
    </message>
    <message>
        <source>Place in the linked file</source>
        <translation>Место в связанном файле</translation>
    </message>
    <message>
        <source>the game&apos;s own file, linked</source>
        <translation>связанный файл самой игры</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Связь</translation>
    </message>
    <message>
        <source>The name under which the project remembers the linked files.</source>
        <translation>Имя, под которым проект помнит связанные файлы.</translation>
    </message>
    <message>
        <source>JsonUtility cannot read a list of lists; give the key entry_keys, such as items: {value}, or choose the format json</source>
        <translation>JsonUtility не умеет читать список списков; задайте для ключа entry_keys, например items: {value}, или выберите формат json</translation>
    </message>
    <message>
        <source>Unreal would skip or change the row &quot;%1&quot;: a row&apos;s name cannot be None, hold a space, a comma or a quote, or differ from another only in letter case. Rename the record, or add a key %2</source>
        <translation>Unreal пропустит или изменит строку «%1»: имя строки не может быть None, содержать пробел, запятую или кавычку либо отличаться от другого только регистром букв. Переименуйте запись или добавьте ключ %2</translation>
    </message>
    <message>
        <source>Unreal cannot tell the key &quot;%1&quot; from &quot;%2&quot;; give it another name in the profile&apos;s keys</source>
        <translation>Unreal не отличает ключ «%1» от «%2»; дайте ему другое имя в ключах профиля</translation>
    </message>
    <message>
        <source>Godot takes a BOM for part of the first line; turn it off</source>
        <translation>Godot принимает BOM за часть первой строки; отключите BOM</translation>
    </message>
    <message>
        <source>Godot reads only UTF-8</source>
        <translation>Godot читает только UTF-8</translation>
    </message>
    <message>
        <source>a DataTable&apos;s file is a list with nothing around it, so leave the section (Under) empty</source>
        <translation>файл DataTable содержит только список, поэтому оставьте секцию (поле «Внутри») пустой</translation>
    </message>
    <message>
        <source>Windows reads an INI file in its own code page, and would garble these letters. Set the profile&apos;s encoding: that code page, utf-16, or utf-8 for Free Pascal</source>
        <translation>Windows читает INI-файлы в своей кодовой странице и исказит эти буквы. Укажите в профиле кодировку: эту кодовую страницу, utf-16 или, для Free Pascal, utf-8</translation>
    </message>
    <message>
        <source>it is not UTF-8 text; set the profile&apos;s encoding to the file&apos;s own</source>
        <translation>это не текст в UTF-8; укажите в профиле кодировку этого файла</translation>
    </message>
    <message>
        <source>the project no longer has it, but it was changed since the last export</source>
        <translation>в проекте этого файла больше нет, но он был изменён после прошлого экспорта</translation>
    </message>
    <message>
        <source>%1: subfolders hold more such files. To read them too, tick &quot;Also in subfolders&quot; (subfolders) in the profile&apos;s part</source>
        <translation>%1: во вложенных папках есть ещё такие файлы. Чтобы прочитать и их, включите в части профиля «Также во вложенных папках» (subfolders)</translation>
    </message>
    <message>
        <source>this kind of file can only be linked; import it with a link (--make-profile)</source>
        <translation>профиль не может создать такой файл с нуля; импортируйте его и свяжите с проектом (--make-profile)</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>ожидается %1</translation>
    </message>
    <message>
        <source>new delimiters are written as {{=&lt;% %&gt;=}}</source>
        <translation>новые разделители записываются так: {{=&lt;% %&gt;=}}</translation>
    </message>
    <message>
        <source>{{&gt;%1}} includes another template, which is not supported</source>
        <translation>{{&gt;%1}} ссылается на другой шаблон, а других шаблонов нет</translation>
    </message>
    <message>
        <source>expected %1 before: %2</source>
        <translation>ожидается %1 перед: %2</translation>
    </message>
    <message>
        <source>a hexadecimal code</source>
        <translation>код символа</translation>
    </message>
    <message>
        <source>a Unicode escape lacks its second half</source>
        <translation>код после обратной косой черты задаёт только половину символа</translation>
    </message>
    <message>
        <source>a key</source>
        <translation>ключ</translation>
    </message>
    <message>
        <source>a comma or %1</source>
        <translation>запятая или %1</translation>
    </message>
    <message>
        <source>this kind of file is unknown; these are read: %1</source>
        <translation>неизвестный тип файла; поддерживаются: %1</translation>
    </message>
    <message>
        <source>this kind of file (.%1) is unknown; these are read: %2</source>
        <translation>неизвестный тип файла (.%1); поддерживаются: %2</translation>
    </message>
    <message>
        <source>this is not a text file. If it is UTF-16 with no BOM, name that encoding (--encoding utf-16); otherwise have the game&apos;s tools save it as text</source>
        <translation>это не текстовый файл. Если он в UTF-16 без BOM, укажите эту кодировку (--encoding utf-16); иначе сохраните его как текст с помощью инструментов игры</translation>
    </message>
    <message>
        <source>%1 is not a resource of this file; set it in Godot</source>
        <translation>в этом файле нет ресурса %1; задайте его в Godot</translation>
    </message>
    <message>
        <source>Godot needs a value such as %1 here</source>
        <translation>здесь для Godot нужно значение вида %1</translation>
    </message>
    <message>
        <source>a resource inside a resource can be added, renamed and removed only in Godot</source>
        <translation>ресурс внутри другого ресурса можно добавить, переименовать или удалить только в Godot</translation>
    </message>
    <message>
        <source>the end of the line</source>
        <translation>конец строки</translation>
    </message>
    <message>
        <source>the table is too large: the limits are %1 rows, %2 columns and %3 cells</source>
        <translation>таблица слишком велика: строк может быть не больше %1, столбцов — не больше %2, а ячеек — не больше %3</translation>
    </message>
    <message>
        <source>this cannot be renamed from here</source>
        <translation>отсюда это нельзя переименовать</translation>
    </message>
    <message>
        <source>Where a key is repeated in its section, the last one counts. These lines are left as they are: %1</source>
        <translation>Если ключ повторяется в секции, действует последний. Эти строки остаются как есть: %1</translation>
    </message>
    <message>
        <source>These lines are not a [section], a key=value or a comment, and are left out: %1</source>
        <translation>Эти строки пропущены, так как это не [секция], не ключ=значение и не комментарий: %1</translation>
    </message>
    <message>
        <source>the file has more than %1 lines</source>
        <translation>строк в файле больше %1</translation>
    </message>
    <message>
        <source>the end of the file</source>
        <translation>конец файла</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>строка %1: %2</translation>
    </message>
    <message>
        <source>the database is open in another program, or only its journal is here; close that program, or move the -wal or -journal file away</source>
        <translation>база данных открыта в другой программе, или от неё остался только журнал; закройте ту программу или перенесите файл -wal или -journal в другое место</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an encoding; try a name such as windows-1250, shift-jis or gbk</source>
        <translation>«%1» — не название кодировки; примеры названий: windows-1250, shift-jis, gbk</translation>
    </message>
    <message>
        <source>line %1: this is not %2 text. Name the file&apos;s encoding (--encoding windows-1252, windows-1251, windows-1250, shift-jis, gbk…), or save it as UTF-8</source>
        <translation>строка %1: это не текст в %2. Укажите кодировку файла (--encoding windows-1252, windows-1251, windows-1250, shift-jis, gbk…) или сохраните его в UTF-8</translation>
    </message>
    <message>
        <source>the file has more than %1 values</source>
        <translation>значений в файле больше %1</translation>
    </message>
    <message>
        <source>the file nests more than %1 levels deep</source>
        <translation>глубина вложенности в файле больше %1</translation>
    </message>
    <message>
        <source>other values share this one through an anchor, so it cannot change alone</source>
        <translation>это значение через якорь используется и в других местах, поэтому изменить его отдельно нельзя</translation>
    </message>
    <message>
        <source>this is not a Unity asset in text form; set Asset Serialization to Force Text in Unity</source>
        <translation>это не ассет Unity в текстовом виде; выберите в Unity для Asset Serialization режим Force Text</translation>
    </message>
    <message>
        <source>the formula in %1 reads a row that would be removed; change it in the workbook first</source>
        <translation>формула в %1 ссылается на строку, которая будет удалена; сначала измените формулу в книге</translation>
    </message>
    <message>
        <source>XML cannot hold the name &quot;%1&quot;</source>
        <translation>имя «%1» недопустимо в XML</translation>
    </message>
    <message>
        <source>XML cannot hold a control character, as in &quot;%1&quot;</source>
        <translation>в XML нельзя записать управляющий символ, а он есть в «%1»</translation>
    </message>
    <message>
        <source>an attribute cannot hold a list or a group</source>
        <translation>атрибут не может содержать список или группу</translation>
    </message>
    <message>
        <source>an &amp;entity; that stands for whole elements cannot be read</source>
        <translation>подстановка (сущность XML) содержит элементы</translation>
    </message>
    <message>
        <source>line %1: this is not valid XML: %2</source>
        <translation>строка %1: ошибка в XML: %2</translation>
    </message>
    <message>
        <source>the objects inside an asset can be added and removed only in Unity</source>
        <translation>объекты внутри ассета можно добавлять и удалять только в Unity</translation>
    </message>
    <message>
        <source>&quot;%1&quot; comes from an anchor, so it cannot be removed here</source>
        <translation>«%1» берётся из якоря, поэтому здесь его удалить нельзя</translation>
    </message>
    <message>
        <source>this is not valid YAML: %1</source>
        <translation>ошибка в YAML: %1</translation>
    </message>
    <message>
        <source>there is no anchor &quot;%1&quot;</source>
        <translation>нет якоря «%1»</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a range of cells, such as A1:F20</source>
        <translation>«%1» — не диапазон ячеек вида A1:F20</translation>
    </message>
    <message>
        <source>--range and --transpose are for sheets, and this file has none</source>
        <translation>--range и --transpose применяются к листам, а в этом файле их нет</translation>
    </message>
    <message>
        <source>these cells hold no records</source>
        <translation>в этих ячейках нет записей</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ambiguous: its mark may stand for decimals or for thousands. Choose the decimal mark (--decimal comma or --decimal point)</source>
        <translation>«%1» можно понять по-разному: знак в числе может отделять дробную часть или тысячи. Выберите десятичный знак (--decimal comma или --decimal point)</translation>
    </message>
    <message>
        <source>Empty cells clear these values: %1</source>
        <translation>Пустые ячейки стирают эти значения: %1</translation>
    </message>
    <message>
        <source>cleared by empty cells: %1</source>
        <translation>стёрто пустыми ячейками: %1</translation>
    </message>
    <message>
        <source>These columns hold words among their numbers, and keep both: %1</source>
        <translation>В этих столбцах среди чисел есть слова; сохраняется и то и другое: %1</translation>
    </message>
    <message>
        <source>Numbers with commas between them look like lists, and stay text (--type COLUMN=number makes them numbers): %1</source>
        <translation>Числа через запятую похожи на списки и остаются текстом (чтобы читать их как числа, укажите --type COLUMN=number): %1</translation>
    </message>
    <message>
        <source>No column tells the records apart, so they are numbered.</source>
        <translation>Нет столбца, по которому можно различить записи, поэтому они нумеруются.</translation>
    </message>
    <message>
        <source>Rows that repeat an id, or have none, get a number: %1</source>
        <translation>Строки с повторяющимся id или без id получают номер: %1</translation>
    </message>
    <message>
        <source>If the ids are in another column, choose it (--id COLUMN), or have the rows numbered (--id &quot;#&quot;)</source>
        <translation>Если id в другом столбце, выберите его (--id COLUMN) или включите нумерацию строк (--id &quot;#&quot;)</translation>
    </message>
    <message>
        <source>the id &quot;%1&quot; was used before, at line %2</source>
        <translation>id «%1» уже встречался в строке %2</translation>
    </message>
    <message>
        <source>the id &quot;%1&quot; was used before</source>
        <translation>id «%1» уже встречался</translation>
    </message>
    <message>
        <source>the id is empty</source>
        <translation>id пуст</translation>
    </message>
    <message>
        <source>the folder&apos;s files are larger than the limit of %1 MB</source>
        <translation>общий размер файлов в папке превышает лимит в %1 МБ</translation>
    </message>
    <message>
        <source>the folder holds no file that can be imported</source>
        <translation>в папке нет файлов, которые можно импортировать</translation>
    </message>
    <message>
        <source>Files of these kinds are passed over: %1</source>
        <translation>Файлы этих типов пропущены: %1</translation>
    </message>
    <message>
        <source>the folder has more than %1 files</source>
        <translation>файлов в папке больше %1</translation>
    </message>
    <message>
        <source>The first row is a record, so the columns are named by their letters. If it is the header, say so (--header-line %1).</source>
        <translation>Первая строка — запись, поэтому столбцы названы своими буквами. Если это строка заголовков, укажите это (--header-line %1).</translation>
    </message>
    <message>
        <source>The records end before &quot;%1&quot;.</source>
        <translation>Записи заканчиваются перед «%1».</translation>
    </message>
    <message>
        <source>column %1, row %2: %3</source>
        <translation>столбец %1, строка %2: %3</translation>
    </message>
    <message>
        <source>line %1, key %2: %3</source>
        <translation>строка %1, ключ %2: %3</translation>
    </message>
    <message>
        <source>there is no sheet or table &quot;%1&quot;</source>
        <translation>нет листа или таблицы «%1»</translation>
    </message>
    <message>
        <source>the project no longer remembers the files of this link. Delete the profile, and import them again with a link</source>
        <translation>проект больше не помнит эти связанные файлы. Удалите профиль, импортируйте их заново и свяжите с проектом</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>изменено</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>удалено</translation>
    </message>
    <message>
        <source>still there</source>
        <translation>осталось</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>отсутствует</translation>
    </message>
    <message>
        <source>%1: %2 is %3 in the file, and %4 in the project</source>
        <translation>%1: %2 в файле — %3, а в проекте — %4</translation>
    </message>
    <message>
        <source>%1 cannot be written so that the file reads back the same; make this change in the file, and refresh</source>
        <translation>не удаётся записать %1 так, чтобы из файла читалось то же самое; внесите это изменение в файл и обновите проект из файлов игры</translation>
    </message>
    <message>
        <source>there is no room for %1 after the last record; add it in the file, and refresh</source>
        <translation>после последней записи нет места для %1; добавьте эту запись в файл и обновите проект из файлов игры</translation>
    </message>
    <message>
        <source>%1: a record was added to the file</source>
        <translation>%1: в файл добавлена запись</translation>
    </message>
    <message>
        <source>some formulas (%1) have no saved value until the workbook is opened and saved in a spreadsheet program</source>
        <translation>формул, которые получат значения после открытия и сохранения файла в редакторе таблиц: %1</translation>
    </message>
    <message>
        <source>this part is not linked to a file; remove it, and import the file with a link</source>
        <translation>эта часть не связана с файлом; удалите её, импортируйте файл и свяжите его с проектом</translation>
    </message>
    <message>
        <source>%1 has new keys: %2</source>
        <translation>в %1 появились новые ключи: %2</translation>
    </message>
    <message>
        <source>%1 no longer has the column &quot;%2&quot;</source>
        <translation>в %1 больше нет столбца «%2»</translation>
    </message>
    <message>
        <source>Records added: %1. Changed: %2. Removed: %3.</source>
        <translation>Записей добавлено: %1. Изменено: %2. Удалено: %3.</translation>
    </message>
    <message>
        <source>These were changed on both sides. Choose a side with refresh --take, or overwrite the files with export --force:</source>
        <translation>Эти значения изменены и в файлах, и в проекте. Выберите, какие оставить, командой refresh --take или перезапишите файлы командой export --force:</translation>
    </message>
    <message>
        <source>the files are written, but the project cannot remember that: %1</source>
        <translation>файлы записаны, но проекту не удалось это запомнить: %1</translation>
    </message>
    <message>
        <source>there is no room for a column &quot;%1&quot;; add it in the file, and refresh</source>
        <translation>нет места для столбца «%1»; добавьте его в файл и обновите проект из файлов игры</translation>
    </message>
    <message>
        <source>%1 was changed, but %2 holds a formula; change the cells that the formula reads, or undo the edit</source>
        <translation>значение %1 изменено, но в %2 стоит формула; измените данные, на которые она ссылается, или отмените правку</translation>
    </message>
    <message>
        <source>%1 was changed, but %2 is merged with other cells; unmerge them in the workbook first</source>
        <translation>значение %1 изменено, но ячейка %2 объединена с другими; сначала разъедините их в книге</translation>
    </message>
    <message>
        <source>%1 cannot go into this file, whose ids are whole numbers; rename it to a number</source>
        <translation>запись %1 нельзя добавить в этот файл: id в нём — целые числа; замените её id на целое число</translation>
    </message>
    <message>
        <source>a number is too large to be stored</source>
        <translation>число слишком велико, чтобы его сохранить</translation>
    </message>
    <message>
        <source>its values nest more than %1 levels deep</source>
        <translation>глубина вложенности значений больше %1</translation>
    </message>
    <message>
        <source>%1 cannot be stored: %2</source>
        <translation>не удаётся сохранить %1: %2</translation>
    </message>
    <message>
        <source>a table of the text form may have up to %1 values and %2 MB; keep this project as a .steelyard file</source>
        <translation>у проекта в текстовом виде значений в таблице может быть не больше %1, а её размер — не больше %2 МБ; храните этот проект в файле .steelyard</translation>
    </message>
    <message>
        <source>%1 (new)</source>
        <translation>%1 (новый)</translation>
    </message>
    <message>
        <source>%1 (removed)</source>
        <translation>%1 (удалён)</translation>
    </message>
    <message>
        <source>The lines that change</source>
        <translation>Строки, которые меняются</translation>
    </message>
    <message>
        <source>Lines changed in %1: %2.</source>
        <translation>Изменено строк в %1: %2.</translation>
    </message>
    <message>
        <source>Files changed: %1. Lines: %2.</source>
        <translation>Изменено файлов: %1. Строк: %2.</translation>
    </message>
    <message>
        <source>Changes made in the files are left as they are.</source>
        <translation>Изменения, сделанные в самих файлах, остались как есть.</translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation>Экспортировано.</translation>
    </message>
    <message>
        <source>Show the changes</source>
        <translation>Показать изменения</translation>
    </message>
    <message>
        <source>Overwrite them</source>
        <translation>Перезаписать</translation>
    </message>
    <message>
        <source>The export makes these changes. You are asked only once for each place. To choose another, change the profile&apos;s folder.</source>
        <translation>Экспорт внесёт эти изменения. Для каждого места подтверждение нужно только один раз. Чтобы выбрать другое место, измените папку профиля.</translation>
    </message>
    <message>
        <source>The export would overwrite these changes in the files. To keep them, cancel, and use Refresh (F5) or the profile&apos;s Read back.</source>
        <translation>Экспорт перезапишет эти изменения в файлах. Чтобы сохранить их, нажмите «Отмена» и выберите «Обновить» (F5) или обратное чтение в профиле.</translation>
    </message>
    <message>
        <source>There is nothing to write to %1</source>
        <translation>В %1 нечего записывать</translation>
    </message>
    <message>
        <source>What the export changed</source>
        <translation>Что изменил экспорт</translation>
    </message>
    <message>
        <source>What the export changes</source>
        <translation>Что изменит экспорт</translation>
    </message>
    <message>
        <source>Keep it linked, so that Export writes my edits back</source>
        <translation>Связать с проектом, чтобы экспорт записывал мои правки обратно</translation>
    </message>
    <message>
        <source>Only the values that you change are written. All else in the file stays as it is.</source>
        <translation>Записываются только значения, которые вы измените. Всё остальное в файле остаётся как есть.</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Блоки</translation>
    </message>
    <message>
        <source>Tick what to import.</source>
        <translation>Отметьте, что импортировать.</translation>
    </message>
    <message>
        <source>Changed on both sides</source>
        <translation>Изменено и в файле, и в проекте</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Обновить</translation>
    </message>
    <message>
        <source>These were changed both here and in the game&apos;s files. Tick the value to keep. The project&apos;s is written at the next export.</source>
        <translation>Эти значения изменены и здесь, и в файлах игры. Отметьте, какие оставить. Значения из проекта запишутся при следующем экспорте.</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>В файле</translation>
    </message>
    <message>
        <source>In the project</source>
        <translation>В проекте</translation>
    </message>
    <message>
        <source>Click a heading to take that side for all.</source>
        <translation>Щёлкните заголовок столбца, чтобы выбрать все значения в нём.</translation>
    </message>
    <message>
        <source>The game&apos;s files have changed.</source>
        <translation>Файлы игры изменились.</translation>
    </message>
    <message>
        <source>No file is linked yet. Import one, and leave it linked.</source>
        <translation>Связанных файлов пока нет. Импортируйте файл и оставьте отметку «Связать с проектом».</translation>
    </message>
    <message>
        <source>Records in columns</source>
        <translation>Записи в столбцах</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Лист</translation>
    </message>
    <message>
        <source>Use the selection</source>
        <translation>Взять выделенное</translation>
    </message>
    <message>
        <source>Drag over the header and the records first.</source>
        <translation>Сначала выделите мышью заголовки и записи.</translation>
    </message>
    <message>
        <source>Add as a block</source>
        <translation>Добавить как блок</translation>
    </message>
    <message>
        <source>The selected cells are one more table.</source>
        <translation>Выделенные ячейки — ещё одна таблица.</translation>
    </message>
    <message>
        <source>Header here</source>
        <translation>Заголовки здесь</translation>
    </message>
    <message>
        <source>The selected row has the columns&apos; names.</source>
        <translation>В выделенной строке — названия столбцов.</translation>
    </message>
    <message>
        <source>No header</source>
        <translation>Без заголовков</translation>
    </message>
    <message>
        <source>The first row is a record.</source>
        <translation>Первая строка — запись.</translation>
    </message>
    <message>
        <source>Click a cell of the header first.</source>
        <translation>Сначала щёлкните ячейку в строке заголовков.</translation>
    </message>
    <message>
        <source>Start from your game&apos;s files</source>
        <translation>Начать с файлов своей игры</translation>
    </message>
    <message>
        <source>expected %1</source>
        <translation>ожидалось: %1</translation>
    </message>
    <message>
        <source>a file of more than %1 MB is limited to %2 values</source>
        <translation>в файле больше %1 МБ может быть не более %2 значений</translation>
    </message>
    <message>
        <source>the folder&apos;s files have more than %1 values</source>
        <translation>в файлах папки больше %1 значений</translation>
    </message>
    <message>
        <source>the files have no record for %1 to take after; add it there, and refresh</source>
        <translation>в файлах нет записи, по образцу которой можно записать %1; добавьте её там и обновите проект</translation>
    </message>
    <message>
        <source>this is too large to link: the limits are %1 MB, %2 records, and %3 cells of a sheet or %4 other values. It can be imported without a link</source>
        <translation>это слишком велико для связи: пределы — %1 МБ, %2 записей и %3 ячеек листа или %4 других значений. Можно импортировать без связи</translation>
    </message>
    <message>
        <source>%1 cannot get another id, since the game finds each record of this list at the position that is its id; rename it back</source>
        <translation>%1 нельзя дать другой id: игра ищет каждую запись этого списка на месте, равном её id; верните прежний</translation>
    </message>
    <message>
        <source>the database&apos;s own rules refuse this change (%1)</source>
        <translation>правила самой базы данных не допускают этого изменения (%1)</translation>
    </message>
    <message>
        <source>removed: %1</source>
        <translation>удалён: %1</translation>
    </message>
    <message>
        <source>%1 has the name &quot;%2&quot;, by which the file knows another record; give it one of its own</source>
        <translation>у %1 имя «%2», по которому файл знает другую запись; дайте ей собственное</translation>
    </message>
    <message>
        <source>%1 is not written, since %2 holds one record. For a file a record, link the folder</source>
        <translation>%1 не записывается: в %2 только одна запись. Чтобы на каждую запись был свой файл, свяжите папку</translation>
    </message>
    <message>
        <source>%1: the column &quot;%2&quot; is now headed &quot;%3&quot;</source>
        <translation>%1: столбец «%2» теперь называется «%3»</translation>
    </message>
    <message>
        <source>The files&apos; changes bring these faults. Mend them there, or take them in flagged as problems (refresh --force):</source>
        <translation>Изменения в файлах приводят к этим ошибкам. Исправьте их в файлах или примите с пометкой как проблемы (refresh --force):</translation>
    </message>
    <message>
        <source>This is linked already. An import replaces the edits that you have not exported; Refresh keeps them.</source>
        <translation>Этот файл уже связан. Импорт заменит правки, которые вы ещё не экспортировали; «Обновить» их сохранит.</translation>
    </message>
    <message>
        <source>This changes records of %1, so the next export writes the new values to %2 too.</source>
        <translation>Это меняет записи таблицы %1, поэтому следующий экспорт запишет новые значения и в %2.</translation>
    </message>
    <message>
        <source>Constants in %1</source>
        <translation>Константы: %1</translation>
    </message>
    <message>
        <source>Take over a name; the older baseline stays, with its time added to its name</source>
        <translation>Занять имя; прежний эталон останется, и к его имени добавится время</translation>
    </message>
    <message>
        <source>Write the project&apos;s values even over those that someone has changed in the file</source>
        <translation>Записать значения проекта даже поверх тех, что кто-то изменил в файле</translation>
    </message>
    <message>
        <source>Nothing was changed. Read those changes back with import --profile, or replace them with --force.</source>
        <translation>Ничего не изменено. Прочитайте эти изменения обратно через import --profile или замените их с --force.</translation>
    </message>
    <message>
        <source>The field&apos;s id, or FIELD.PART for one inside another</source>
        <translation>Идентификатор поля или ПОЛЕ.ЧАСТЬ для вложенного</translation>
    </message>
    <message>
        <source>this is not a file of a Steelyard project, and git could not merge it as text</source>
        <translation>это не файл проекта Steelyard, и git не смог слить его как текст</translation>
    </message>
    <message>
        <source>it was merged as text, and its conflicts are marked in it</source>
        <translation>файл слит как текст, конфликты отмечены в нём</translation>
    </message>
    <message>
        <source>There is already a baseline &quot;%1&quot;. Give its name to the project as it is now? The older one stays, with its time added to its name.</source>
        <translation>Эталон «%1» уже есть. Отдать его имя нынешнему состоянию проекта? Прежний эталон останется, и к его имени добавится время.</translation>
    </message>
    <message>
        <source>it can deal no damage, because none of its abilities has an effect that hurts; add one, or mark it as harmless</source>
        <translation>не может нанести урон: ни у одной способности нет вредящего эффекта; добавьте его или отметьте персонажа как безобидного</translation>
    </message>
    <message>
        <source>These are the medians of %1 players; ± gives the 95% interval.</source>
        <translation>Это медианы по игрокам (их %1); ± даёт 95-процентный интервал.</translation>
    </message>
    <message>
        <source>It includes the error of the fights that are sampled, from %1 runs each.</source>
        <translation>В него входит погрешность боёв, посчитанных по выборке (прогонов каждого: %1).</translation>
    </message>
    <message>
        <source>Rows left out: %1.</source>
        <translation>Не вошли строки: %1.</translation>
    </message>
    <message>
        <source>Columns left out: %1.</source>
        <translation>Не вошли столбцы: %1.</translation>
    </message>
    <message>
        <source>A heat map has at most %1 cells; choose its records in the chart&apos;s form.</source>
        <translation>В тепловой карте не больше %1 ячеек; выберите записи в форме графика.</translation>
    </message>
    <message>
        <source>Could not be tried: %1.</source>
        <translation>Не удалось испытать: %1.</translation>
    </message>
    <message>
        <source>Of %1 of this sort, only the %2 nearest in the table are tried.</source>
        <translation>Записей этого рода: %1. Испытаны только ближайшие в таблице: %2.</translation>
    </message>
    <message>
        <source>it is at its limit</source>
        <translation>оно уже на пределе</translation>
    </message>
    <message>
        <source>No result when moved (%1): %2</source>
        <translation>Нет результата при сдвиге (%1): %2</translation>
    </message>
    <message>
        <source>Not tried (%1): %2</source>
        <translation>Не проверены (%1): %2</translation>
    </message>
    <message>
        <source>Too small to tell from chance (%1): %2</source>
        <translation>Не отличить от случайности (%1): %2</translation>
    </message>
    <message>
        <source>Builds that gave no result: %1. The first cause: %2.</source>
        <translation>Билдов без результата: %1. Первая причина: %2.</translation>
    </message>
    <message>
        <source>Higher ranks were not tried than these: %1.</source>
        <translation>Ранги выше этих не проверялись: %1.</translation>
    </message>
    <message>
        <source>in none of the best found</source>
        <translation>нет в лучших из найденных</translation>
    </message>
    <message>
        <source>In all of the strongest found: %1.</source>
        <translation>Во всех сильнейших из найденных: %1.</translation>
    </message>
    <message>
        <source>In none of the best builds found, but not ruled out: %1.</source>
        <translation>Нет в лучших из найденных билдов, но не исключены: %1.</translation>
    </message>
    <message>
        <source>In no build that was tried with a result: %1.</source>
        <translation>Нет ни в одном испытанном билде с результатом: %1.</translation>
    </message>
    <message>
        <source>%1 in this sample, but within the margin</source>
        <translation>%1 в этой выборке, но в пределах погрешности</translation>
    </message>
    <message>
        <source>%1 no longer fells these: %2</source>
        <translation>%1 больше не убивает этих врагов: %2</translation>
    </message>
    <message>
        <source>%1 now fells these: %2</source>
        <translation>%1 теперь убивает этих врагов: %2</translation>
    </message>
    <message>
        <source>There are too many duels to play all, so these were not tried as attackers: %1</source>
        <translation>Дуэлей слишком много, поэтому эти персонажи не испытаны как атакующие: %1</translation>
    </message>
    <message>
        <source>a fight can follow up to %1 ways that a table&apos;s guarantees may stand</source>
        <translation>бой учитывает не больше %1 состояний гарантий одной таблицы</translation>
    </message>
    <message>
        <source>%1: a condition of %2 does not hold</source>
        <translation>%1: условие у «%2» не выполнено</translation>
    </message>
    <message>
        <source>Harmless</source>
        <translation>Безобидный</translation>
    </message>
    <message>
        <source>It is meant to deal no damage, as a target or a bystander is, so that is not listed as a problem.</source>
        <translation>Он и не должен наносить урон, как мишень или прохожий, поэтому это не считается проблемой.</translation>
    </message>
    <message>
        <source>The fewest, for each build and enemy whose fight cannot be solved exactly.</source>
        <translation>Не меньше стольких для каждого билда и врага, чей бой нельзя решить точно.</translation>
    </message>
    <message>
        <source>changed since the last export, and the project&apos;s values differ: %1</source>
        <translation>изменён после прошлого экспорта, а в проекте другие значения: %1</translation>
    </message>
    <message>
        <source>%1 is one value, with its dice added up; to take each die on its own, write it like %2</source>
        <translation>%1 — одно значение, сумма всех кубиков; чтобы брать каждый кубик отдельно, пишите так: %2</translation>
    </message>
    <message>
        <source>to go through dice, their number must be fixed, whole and at most %1</source>
        <translation>чтобы перебрать кубики, их число должно быть постоянным, целым и не больше %1</translation>
    </message>
    <message>
        <source>average(d for d in 3d6), or for the long-run average mean(3d6)</source>
        <translation>average(d for d in 3d6), а для среднего по всем броскам — mean(3d6)</translation>
    </message>
    <message>
        <source>these dice have been rolled already; write them inside the brackets, as in odds(1d20 &gt;= 15)</source>
        <translation>эти кубики уже брошены; запишите их внутри скобок, например odds(1d20 &gt;= 15)</translation>
    </message>
    <message>
        <source>a simulation&apos;s result is one number for all its runs, so it has no odds; for a share of the runs read win_rate, loss_rate, draw_rate or survival_rate</source>
        <translation>результат симуляции — одно число на все прогоны, и вероятности у него нет; долю прогонов дают win_rate, loss_rate, draw_rate и survival_rate</translation>
    </message>
    <message>
        <source>the player hardly ever wins in &quot;%1&quot;</source>
        <translation>игрок почти никогда не побеждает в «%1»</translation>
    </message>
    <message>
        <source>the player wins none of %1 sampled fights in &quot;%2&quot;</source>
        <translation>игрок не выиграл в «%2» ни одного боя из выборки (боёв: %1)</translation>
    </message>
    <message>
        <source>%1 has been removed or replaced since the merge; set their value by hand if it is wanted, and then keep ours</source>
        <translation>%1 удалено или заменено после слияния; если их значение нужно, задайте его вручную, а затем оставьте наше</translation>
    </message>
    <message>
        <source>The other side&apos;s changes have followed these renames: %1</source>
        <translation>Изменения другой стороны перенесены вслед за переименованиями: %1</translation>
    </message>
    <message>
        <source>there is already a baseline &quot;%1&quot;; choose another name, or add --replace</source>
        <translation>эталон «%1» уже есть; выберите другое имя или добавьте --replace</translation>
    </message>
    <message>
        <source>… and %1 more, which the web page lists</source>
        <translation>… и ещё %1; они есть на веб-странице</translation>
    </message>
    <message>
        <source>Nothing is called &quot;%1&quot;</source>
        <translation>Нет ничего с названием «%1»</translation>
    </message>
    <message>
        <source>Only the first %1 classes are compared. Left out: %2.</source>
        <translation>Сравниваются только первые классы (%1). Не вошли: %2.</translation>
    </message>
    <message>
        <source>It fits %1 items, of which the first %2 are listed.</source>
        <translation>Подходящих предметов: %1. Показаны первые %2.</translation>
    </message>
    <message>
        <source>No number was found to move this result.</source>
        <translation>Не найдено чисел, которые влияют на этот результат.</translation>
    </message>
    <message>
        <source>Numbers inside these formulas were not tried (%1): %2</source>
        <translation>Числа внутри этих формул не проверялись (%1): %2</translation>
    </message>
    <message>
        <source>The timeline has the first %1 of %2 fighters.</source>
        <translation>На шкале времени первые бойцы: %1 из %2.</translation>
    </message>
    <message>
        <source>Print a tier list: every record against all the others</source>
        <translation>Вывести тир-лист: каждая запись против всех остальных</translation>
    </message>
    <message>
        <source>Write an attack rule from a preset, over your own stats and columns</source>
        <translation>Составить правило атаки по заготовке из ваших характеристик и столбцов</translation>
    </message>
    <message>
        <source>Print the type matrix</source>
        <translation>Вывести таблицу типов</translation>
    </message>
    <message>
        <source>Fill the type matrix from a sheet</source>
        <translation>Заполнить таблицу типов из электронной таблицы</translation>
    </message>
    <message>
        <source>it takes at least two to rank</source>
        <translation>для тир-листа нужны хотя бы две записи</translation>
    </message>
    <message>
        <source>The id of a fight, or of a tier list</source>
        <translation>id боя или тир-листа</translation>
    </message>
    <message>
        <source>characters (the default), classes, items, upgrades or perks</source>
        <translation>characters (по умолчанию), classes, items, upgrades или perks</translation>
    </message>
    <message>
        <source>The most matchups to play. If all pairs are more, they are sampled.</source>
        <translation>Предел числа матчапов. Если пар больше, берётся выборка.</translation>
    </message>
    <message>
        <source>The named formula to write. A new one starts from the names of your stats and columns.</source>
        <translation>Именованная формула, в которую записать правило. Новая строится по названиям ваших характеристик и столбцов.</translation>
    </message>
    <message>
        <source>PART=FORMULA, of: %1</source>
        <translation>PART=FORMULA, где PART — одно из: %1</translation>
    </message>
    <message>
        <source>How power, attack and defence make the damage</source>
        <translation>Как из мощи, атаки и защиты получается урон</translation>
    </message>
    <message>
        <source>How the damage is rounded</source>
        <translation>Как округляется урон</translation>
    </message>
    <message>
        <source>Make each ability that has a power and no effects attack by it</source>
        <translation>Назначить это правило всем способностям, у которых есть мощь и нет эффектов</translation>
    </message>
    <message>
        <source>%1 was written by hand, so it has no parts to change</source>
        <translation>формула %1 написана вручную, поэтому по частям её не изменить</translation>
    </message>
    <message>
        <source>Abilities that now attack by it: %1</source>
        <translation>Способности, которые теперь атакуют по этому правилу: %1</translation>
    </message>
    <message>
        <source>A CSV file or a workbook, with the types&apos; names beside and above the numbers</source>
        <translation>Файл CSV или книга Excel с названиями типов слева от чисел и над ними</translation>
    </message>
    <message>
        <source>The sheet of a workbook that has several</source>
        <translation>Лист книги, если их несколько</translation>
    </message>
    <message>
        <source>Paste into the type matrix</source>
        <translation>Вставить в таблицу типов</translation>
    </message>
    <message>
        <source>Tier list</source>
        <translation>Тир-лист</translation>
    </message>
    <message>
        <source>each one&apos;s win rate</source>
        <translation>доля побед каждого</translation>
    </message>
    <message>
        <source>a heat map of the pairs</source>
        <translation>тепловая карта пар</translation>
    </message>
    <message>
        <source>The best %1 of %2.</source>
        <translation>Лучшие: %1 из %2.</translation>
    </message>
    <message>
        <source>Best first</source>
        <translation>От лучших к худшим</translation>
    </message>
    <message>
        <source>Highest win rate</source>
        <translation>Макс. доля побед</translation>
    </message>
    <message>
        <source>Each against each, best first</source>
        <translation>Каждый с каждым, от лучших к худшим</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Противник</translation>
    </message>
    <message>
        <source>a tier list</source>
        <translation>тир-лист</translation>
    </message>
    <message>
        <source>a trigger about an ally cannot read %1; it can read ability</source>
        <translation>триггеру о союзнике недоступно %1; ему доступно ability</translation>
    </message>
    <message>
        <source>give an extra action</source>
        <translation>дать доп. действие</translation>
    </message>
    <message>
        <source>%1 gets an extra action</source>
        <translation>%1 получает дополнительное действие</translation>
    </message>
    <message>
        <source>It costs nothing, and takes no time.</source>
        <translation>Ничего не стоит и не занимает времени.</translation>
    </message>
    <message>
        <source>In place of being hit</source>
        <translation>Вместо попадания</translation>
    </message>
    <message>
        <source>The attack that set it off is lost.</source>
        <translation>Атака, на которую это сработало, пропадает.</translation>
    </message>
    <message>
        <source>counter with an ability</source>
        <translation>контратаковать способностью</translation>
    </message>
    <message>
        <source>%1 counters with %2 on %3</source>
        <translation>%1 контратакует: «%2», цель — %3</translation>
    </message>
    <message>
        <source>cover the ally</source>
        <translation>прикрыть союзника</translation>
    </message>
    <message>
        <source>only a trigger for when an ability is about to reach an ally can cover that ally</source>
        <translation>прикрыть союзника может только триггер, который срабатывает перед применением способности к этому союзнику</translation>
    </message>
    <message>
        <source>%1 covers %2</source>
        <translation>%1 прикрывает союзника (%2)</translation>
    </message>
    <message>
        <source>leave the fight</source>
        <translation>покинуть бой</translation>
    </message>
    <message>
        <source>%1 leaves the fight</source>
        <translation>%1 покидает бой</translation>
    </message>
    <message>
        <source>reflect the ability</source>
        <translation>отразить способность</translation>
    </message>
    <message>
        <source>only a trigger for when an ability is about to reach someone can reflect it</source>
        <translation>отразить способность может только триггер, который срабатывает перед её применением к кому-либо</translation>
    </message>
    <message>
        <source>%1 reflects %2 back on %3</source>
        <translation>%1 отражает «%2», новая цель — %3</translation>
    </message>
    <message>
        <source>revive</source>
        <translation>воскресить</translation>
    </message>
    <message>
        <source>%1 is revived with %2 health</source>
        <translation>%1 воскресает, здоровье: %2</translation>
    </message>
    <message>
        <source>How many of them the side can have at once.</source>
        <translation>Сколько таких может быть у стороны одновременно.</translation>
    </message>
    <message>
        <source>summon</source>
        <translation>призвать</translation>
    </message>
    <message>
        <source>%1 summons %2</source>
        <translation>%1 призывает союзника (%2)</translation>
    </message>
    <message>
        <source>an effect of %1 on %2 does not happen</source>
        <translation>эффект «%1» не срабатывает (цель — %2)</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>В бою сразу</translation>
    </message>
    <message>
        <source>How many fight at once. The rest wait in order. Empty means all.</source>
        <translation>Сколько участников сражаются одновременно. Остальные ждут по очереди. Если пусто — все.</translation>
    </message>
    <message>
        <source>Later waves</source>
        <translation>Новые волны</translation>
    </message>
    <message>
        <source>Each enters when all before it are out.</source>
        <translation>Каждая вступает в бой, когда выбыли все предыдущие.</translation>
    </message>
    <message>
        <source>Reserves enter</source>
        <translation>Резерв выходит</translation>
    </message>
    <message>
        <source>when the round is over</source>
        <translation>в конце раунда</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>Играет</translation>
    </message>
    <message>
        <source>Compare these to see what a player&apos;s skill is worth.</source>
        <translation>Сравните варианты, чтобы узнать, сколько даёт мастерство игрока.</translation>
    </message>
    <message>
        <source>as each member chooses</source>
        <translation>как решит участник</translation>
    </message>
    <message>
        <source>at random</source>
        <translation>наугад</translation>
    </message>
    <message>
        <source>by its list</source>
        <translation>по своему списку</translation>
    </message>
    <message>
        <source>its best</source>
        <translation>в полную силу</translation>
    </message>
    <message>
        <source>Is surprised</source>
        <translation>Врасплох</translation>
    </message>
    <message>
        <source>Who acts first.</source>
        <translation>Кто действует первым.</translation>
    </message>
    <message>
        <source>highest stat first</source>
        <translation>по характеристике</translation>
    </message>
    <message>
        <source>Random part</source>
        <translation>Разброс</translation>
    </message>
    <message>
        <source>Added to the stat, such as 1d6.</source>
        <translation>Прибавляется к характеристике, например 1d6.</translation>
    </message>
    <message>
        <source>Ties fall</source>
        <translation>При равенстве</translation>
    </message>
    <message>
        <source>Order is settled</source>
        <translation>Порядок задаётся</translation>
    </message>
    <message>
        <source>A fight in seconds settles it once.</source>
        <translation>В бою в секундах он задаётся один раз.</translation>
    </message>
    <message>
        <source>each round</source>
        <translation>каждый раунд</translation>
    </message>
    <message>
        <source>All choose first</source>
        <translation>Сначала выбор</translation>
    </message>
    <message>
        <source>Everyone chooses before anyone acts. That is always so if an ability has a priority.</source>
        <translation>Сначала все выбирают, потом действуют. Если у какой-то способности есть приоритет, так происходит всегда.</translation>
    </message>
    <message>
        <source>Time passes</source>
        <translation>Время идёт</translation>
    </message>
    <message>
        <source>When ticks, regeneration and durations move on.</source>
        <translation>Когда срабатывают тики и регенерация и убывают длительности.</translation>
    </message>
    <message>
        <source>after each one&apos;s own turn</source>
        <translation>у каждого после его хода</translation>
    </message>
    <message>
        <source>at the round&apos;s end, in order</source>
        <translation>в конце, по очереди</translation>
    </message>
    <message>
        <source>at the round&apos;s end, for all at once</source>
        <translation>в конце, для всех сразу</translation>
    </message>
    <message>
        <source>If all fall together</source>
        <translation>Если выбыли все</translation>
    </message>
    <message>
        <source>it is a draw</source>
        <translation>ничья</translation>
    </message>
    <message>
        <source>whoever was acting wins</source>
        <translation>побеждает ходивший</translation>
    </message>
    <message>
        <source>the first side wins</source>
        <translation>первая сторона побеждает</translation>
    </message>
    <message>
        <source>the first side loses</source>
        <translation>первая сторона проигрывает</translation>
    </message>
    <message>
        <source>Random targets by</source>
        <translation>Вес случайной цели</translation>
    </message>
    <message>
        <source>A character is picked at random in proportion to this stat. Empty means evenly.</source>
        <translation>Шанс стать случайной целью пропорционален этой характеристике. Если пусто — шансы равны.</translation>
    </message>
    <message>
        <source>Odds to count</source>
        <translation>Считать шансы</translation>
    </message>
    <message>
        <source>Conditions about how a run went, such as run.won and run.duration &lt;= 3. The results give the odds of each, and formulas read them as fights.ID.odds.NAME.</source>
        <translation>Условия о том, как прошёл прогон, например run.won and run.duration &lt;= 3. Шанс каждого есть в результатах, а формулам он доступен как fights.ID.odds.NAME.</translation>
    </message>
    <message>
        <source>%1 never acts: it has no ability that it can use.</source>
        <translation>%1 бездействует: нет способностей, которые можно применить.</translation>
    </message>
    <message>
        <source>%1 has no %2, which counts as %3.</source>
        <translation>%1: нет характеристики «%2», вместо неё берётся %3.</translation>
    </message>
    <message>
        <source>%1 has a trigger for rounds, which a fight in seconds does not have.</source>
        <translation>%1: есть триггер на раунды, но в бою в секундах раундов нет.</translation>
    </message>
    <message>
        <source>%1 is surprised</source>
        <translation>%1: пропуск из-за внезапной атаки</translation>
    </message>
    <message>
        <source>%1 weighs %2: %3</source>
        <translation>%1 оценивает «%2»: %3</translation>
    </message>
    <message>
        <source>%1 weighs %2 on %3: %4</source>
        <translation>%1 оценивает «%2» (цель — %3): %4</translation>
    </message>
    <message>
        <source>%1 loses its action to %2</source>
        <translation>%1 теряет действие из-за статуса «%2»</translation>
    </message>
    <message>
        <source>%1 can no longer use %2</source>
        <translation>%1 больше не может применить «%2»</translation>
    </message>
    <message>
        <source>types multiply %1 by %2: %3</source>
        <translation>типы умножают урон «%1» на %2: %3</translation>
    </message>
    <message>
        <source>%1 has no effect on %2</source>
        <translation>«%1» не действует (цель — %2)</translation>
    </message>
    <message>
        <source>%1 cannot get %2</source>
        <translation>%1 не может получить статус «%2»</translation>
    </message>
    <message>
        <source>%1 does not get %2</source>
        <translation>%1 не получает статус «%2»</translation>
    </message>
    <message>
        <source>%1 enters the fight</source>
        <translation>%1 вступает в бой</translation>
    </message>
    <message>
        <source>a whole percentage is needed here, such as 85</source>
        <translation>здесь нужно целое число процентов, например 85</translation>
    </message>
    <message>
        <source>it must not be below the lowest</source>
        <translation>максимум не может быть меньше минимума</translation>
    </message>
    <message>
        <source>it must be one line, with no comment</source>
        <translation>нужна одна строка, без комментария</translation>
    </message>
    <message>
        <source>Power × Attack ÷ Defence</source>
        <translation>Мощь × Атака ÷ Защита</translation>
    </message>
    <message>
        <source>Power + Attack − Defence</source>
        <translation>Мощь + Атака − Защита</translation>
    </message>
    <message>
        <source>Power × Attack, halved by 100 Defence</source>
        <translation>Мощь × Атака, вдвое меньше при Защите 100</translation>
    </message>
    <message>
        <source>Level × Power × Attack ÷ Defence, as monster games have it</source>
        <translation>Уровень × Мощь × Атака ÷ Защита, как в играх про монстров</translation>
    </message>
    <message>
        <source>to the nearest, at the end</source>
        <translation>до ближайшего, в конце</translation>
    </message>
    <message>
        <source>down, after each step</source>
        <translation>вниз, после каждого шага</translation>
    </message>
    <message>
        <source>Attack</source>
        <comment>the stat</comment>
        <translation>Атака</translation>
    </message>
    <message>
        <source>Defence</source>
        <comment>the stat</comment>
        <translation>Защита</translation>
    </message>
    <message>
        <source>Attack counts times</source>
        <translation>Множитель атаки</translation>
    </message>
    <message>
        <source>Defence counts times</source>
        <translation>Множитель защиты</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Масштаб</translation>
    </message>
    <message>
        <source>Defence that halves</source>
        <translation>Защита для ½ урона</translation>
    </message>
    <message>
        <source>Other stats when</source>
        <translation>Другая пара, если</translation>
    </message>
    <message>
        <source>Other attack</source>
        <translation>Другая атака</translation>
    </message>
    <message>
        <source>Other defence</source>
        <translation>Другая защита</translation>
    </message>
    <message>
        <source>Chance to hit</source>
        <translation>Шанс попадания</translation>
    </message>
    <message>
        <source>Evasion</source>
        <translation>Уклонение</translation>
    </message>
    <message>
        <source>Critical chance</source>
        <translation>Шанс крита</translation>
    </message>
    <message>
        <source>Critical multiplier</source>
        <translation>Множитель крита</translation>
    </message>
    <message>
        <source>Lowest roll, %</source>
        <translation>Мин. бросок, %</translation>
    </message>
    <message>
        <source>Highest roll, %</source>
        <translation>Макс. бросок, %</translation>
    </message>
    <message>
        <source>Also multiplied by</source>
        <translation>Ещё множитель</translation>
    </message>
    <message>
        <source>Least damage</source>
        <translation>Мин. урон</translation>
    </message>
    <message>
        <source>Ends unhurt</source>
        <translation>Полное здоровье в конце</translation>
    </message>
    <message>
        <source>Loses a member</source>
        <translation>Есть потери</translation>
    </message>
    <message>
        <source>Times used</source>
        <translation>Число применений</translation>
    </message>
    <message>
        <source>Odds that are counted</source>
        <translation>Подсчитанные шансы</translation>
    </message>
    <message>
        <source>Uses of %1</source>
        <translation>Применений «%1»</translation>
    </message>
    <message>
        <source>it can deal no damage, because it has no ability that it can use; give it one, or mark it as harmless</source>
        <translation>не может нанести урон: нет способностей, которые можно применить; добавьте способность или отметьте «Безобидный»</translation>
    </message>
    <message>
        <source>%1: with no abilities and no priorities they would never attack; give them some, or mark them as harmless</source>
        <translation>%1: без способностей и приоритетов атак не будет; добавьте их или отметьте «Безобидный»</translation>
    </message>
    <message>
        <source>target&apos;s %1</source>
        <translation>%1 (цель)</translation>
    </message>
    <message>
        <source>user&apos;s %1</source>
        <translation>%1 (атакующий)</translation>
    </message>
    <message>
        <source>weapon&apos;s %1</source>
        <translation>%1 (оружие)</translation>
    </message>
    <message>
        <source>ability&apos;s %1</source>
        <translation>%1 (способность)</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 — %2</translation>
    </message>
    <message>
        <source>it has the tag %1</source>
        <translation>есть тег «%1»</translation>
    </message>
    <message>
        <source>Each of the %1 has met all the others, from both sides.</source>
        <translation>Участников: %1. Каждый сыграл со всеми остальными за обе стороны.</translation>
    </message>
    <message>
        <source>Each of the %1 has played %2 matchups against a sample of the others, half from each side. Counters and the mix are those among the best %3.</source>
        <translation>Участников: %1. Каждый сыграл с выборкой из остальных (матчапов: %2), поровну за обе стороны. Контрпики и пикрейт посчитаны среди лучших (их %3).</translation>
    </message>
    <message>
        <source>The rates are exact.</source>
        <translation>Доли посчитаны точно.</translation>
    </message>
    <message>
        <source>± gives the 95% interval.</source>
        <translation>± означает 95%-й интервал.</translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <translation>Пропущено: %1.</translation>
    </message>
    <message>
        <source>Tier lists</source>
        <translation>Тир-листы</translation>
    </message>
    <message>
        <source>Every character, class or item against all the others, best first.</source>
        <translation>Каждый персонаж, класс или предмет против всех остальных, от лучших к худшим.</translation>
    </message>
    <message>
        <source>Each pair plays it twice, with each of the two at the head of either side.</source>
        <translation>Каждая пара проводит этот бой дважды, меняясь местами во главе сторон.</translation>
    </message>
    <message>
        <source>A character takes the place of a side&apos;s first member. Anything else is given to that member.</source>
        <translation>Персонаж заменяет первого участника стороны. Всё остальное выдаётся этому участнику.</translation>
    </message>
    <message>
        <source>characters</source>
        <translation>персонажи</translation>
    </message>
    <message>
        <source>classes</source>
        <translation>классы</translation>
    </message>
    <message>
        <source>items</source>
        <translation>предметы</translation>
    </message>
    <message>
        <source>upgrades</source>
        <translation>улучшения</translation>
    </message>
    <message>
        <source>perks</source>
        <translation>перки</translation>
    </message>
    <message>
        <source>A condition on each record&apos;s fields.</source>
        <translation>Условие на поля каждой записи.</translation>
    </message>
    <message>
        <source>Most matchups</source>
        <translation>Макс. матчапов</translation>
    </message>
    <message>
        <source>If all pairs would make more, each record meets a sample of the others, and its margin says so.</source>
        <translation>Если для всех пар нужно больше, каждая запись играет с выборкой из остальных, и это учтено в её погрешности.</translation>
    </message>
    <message>
        <source>Lowest win rate</source>
        <translation>Мин. доля побед</translation>
    </message>
    <message>
        <source>Picked</source>
        <translation>Пикрейт</translation>
    </message>
    <message>
        <source>a tier list ranks at most %1 records; pick them with a condition</source>
        <translation>записей в тир-листе может быть не больше %1; отберите их условием</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Типы</translation>
    </message>
    <message>
        <source>The type matrix says how much of each type of damage it takes. A character with none has its class&apos;s.</source>
        <translation>Сколько урона каждого типа он получает, задаёт таблица типов. Персонаж без своих типов берёт типы класса.</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Рост</translation>
    </message>
    <message>
        <source>How stats follow the level, in place of each stat&apos;s own rule.</source>
        <translation>Как характеристики растут с уровнем. Заменяет собственное правило каждой из них.</translation>
    </message>
    <message>
        <source>Learns</source>
        <translation>Изучает</translation>
    </message>
    <message>
        <source>The abilities that it has from some level on.</source>
        <translation>Способности, которые появляются с определённого уровня.</translation>
    </message>
    <message>
        <source>Chooses</source>
        <translation>Выбирает</translation>
    </message>
    <message>
        <source>How it picks among what it can do. As usual means as its class does, or else the first of its priorities, or with no priorities its best ability.</source>
        <translation>Как он выбирает из доступных действий. «Как обычно» — как его класс, иначе первый из приоритетов, а без приоритетов — лучшую способность.</translation>
    </message>
    <message>
        <source>as usual</source>
        <translation>как обычно</translation>
    </message>
    <message>
        <source>the first</source>
        <translation>первое по списку</translation>
    </message>
    <message>
        <source>by their weights</source>
        <translation>по весам</translation>
    </message>
    <message>
        <source>the highest score</source>
        <translation>по высшей оценке</translation>
    </message>
    <message>
        <source>the best expected effect</source>
        <translation>по ожидаемому эффекту</translation>
    </message>
    <message>
        <source>Up to this much is added to each score that is above 0.</source>
        <translation>К каждой оценке выше 0 прибавляется случайное число не больше этого.</translation>
    </message>
    <message>
        <source>Empty means the first track.</source>
        <translation>Если пусто — первая шкала опыта.</translation>
    </message>
    <message>
        <source>Used on</source>
        <translation>Для кого</translation>
    </message>
    <message>
        <source>For a character who has no priority that says so.</source>
        <translation>Для персонажа, у которого цель не задана приоритетом.</translation>
    </message>
    <message>
        <source>whom its effects suit</source>
        <translation>смотря по эффектам</translation>
    </message>
    <message>
        <source>an enemy</source>
        <translation>для врага</translation>
    </message>
    <message>
        <source>an ally, or its user</source>
        <translation>для союзника или себя</translation>
    </message>
    <message>
        <source>its user</source>
        <translation>для себя</translation>
    </message>
    <message>
        <source>a fallen ally</source>
        <translation>для павшего союзника</translation>
    </message>
    <message>
        <source>Targets are drawn</source>
        <translation>Случайные цели</translation>
    </message>
    <message>
        <source>Each is picked at random, so one may be reached several times.</source>
        <translation>Каждая цель выбирается случайно, поэтому одна может выпасть несколько раз.</translation>
    </message>
    <message>
        <source>Times on each</source>
        <translation>Раз на цель</translation>
    </message>
    <message>
        <source>How often its effects happen to each target. Empty means once.</source>
        <translation>Сколько раз эффекты применяются к каждой цели. Если пусто — один раз.</translation>
    </message>
    <message>
        <source>Usable when</source>
        <translation>Доступна, если</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>Применений</translation>
    </message>
    <message>
        <source>In one fight. Empty means no limit.</source>
        <translation>За один бой. Если пусто — без ограничения.</translation>
    </message>
    <message>
        <source>In a round, a higher priority goes first, whatever the speed. Empty means 0.</source>
        <translation>В раунде способность с большим приоритетом идёт раньше, независимо от скорости. Если пусто — 0.</translation>
    </message>
    <message>
        <source>Added to speed</source>
        <translation>Бонус скорости</translation>
    </message>
    <message>
        <source>Added to what decides the order, if that is settled each round.</source>
        <translation>Прибавляется к тому, что определяет порядок, если он задаётся каждый раунд.</translation>
    </message>
    <message>
        <source>Lasts out a turn</source>
        <translation>До конца хода</translation>
    </message>
    <message>
        <source>When its time is up, it stays until its owner&apos;s next turn is over.</source>
        <translation>Когда время вышло, статус держится до конца следующего хода владельца.</translation>
    </message>
    <message>
        <source>Ends on damage</source>
        <translation>Спадает от урона</translation>
    </message>
    <message>
        <source>The chance that it ends each time that its owner loses health to damage.</source>
        <translation>Шанс, что статус спадёт, при каждой потере здоровья от урона.</translation>
    </message>
    <message>
        <source>Loses an action</source>
        <translation>Пропуск действия</translation>
    </message>
    <message>
        <source>The chance that its owner does nothing, each time that it would act.</source>
        <translation>Шанс, что владелец ничего не сделает, при каждой попытке действовать.</translation>
    </message>
    <message>
        <source>Hindrance</source>
        <translation>Контроль</translation>
    </message>
    <message>
        <source>Confuses</source>
        <translation>Путает</translation>
    </message>
    <message>
        <source>Whom its owner attacks in place of its target.</source>
        <translation>Кого владелец атакует вместо своей цели.</translation>
    </message>
    <message>
        <source>it attacks a random enemy</source>
        <translation>атакует случайного врага</translation>
    </message>
    <message>
        <source>it attacks either side</source>
        <translation>атакует своих и чужих</translation>
    </message>
    <message>
        <source>it attacks its own side</source>
        <translation>атакует своих</translation>
    </message>
    <message>
        <source>it attacks itself</source>
        <translation>атакует себя</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Чем</translation>
    </message>
    <message>
        <source>Empty means the ability that it has chosen, if that is for an enemy.</source>
        <translation>Если пусто — выбранной способностью, если она направлена на врага.</translation>
    </message>
    <message>
        <source>Interrupts</source>
        <translation>Прерывает</translation>
    </message>
    <message>
        <source>As it begins, its owner loses what it was about to do, as with a stun.</source>
        <translation>При наложении владелец теряет задуманное действие, как при оглушении.</translation>
    </message>
    <message>
        <source>Seals</source>
        <translation>Запрещает</translation>
    </message>
    <message>
        <source>Its owner cannot use these abilities.</source>
        <translation>Владелец не может применять эти способности.</translation>
    </message>
    <message>
        <source>Seals by tag</source>
        <translation>Запрет по тегу</translation>
    </message>
    <message>
        <source>Its owner cannot use abilities that have one of these tags.</source>
        <translation>Владелец не может применять способности с любым из этих тегов.</translation>
    </message>
    <message>
        <source>A character has only one of the statuses that name this tag here.</source>
        <translation>На персонаже может быть только один из статусов, у которых здесь указан этот тег.</translation>
    </message>
    <message>
        <source>Other statuses</source>
        <translation>Другие статусы</translation>
    </message>
    <message>
        <source>Takes the other&apos;s place</source>
        <translation>Вытесняет другой</translation>
    </message>
    <message>
        <source>Otherwise it cannot be given to someone who has another of them.</source>
        <translation>Иначе его нельзя наложить на того, у кого уже есть статус из этой группы.</translation>
    </message>
    <message>
        <source>Opposite</source>
        <translation>Обратный статус</translation>
    </message>
    <message>
        <source>Their stacks cancel one for one, as the stages of a raised and a lowered stat do.</source>
        <translation>Их стаки гасят друг друга один к одному, как ступени повышения и понижения характеристики.</translation>
    </message>
    <message>
        <source>Removes</source>
        <translation>Снимает</translation>
    </message>
    <message>
        <source>These end when an effect applies it.</source>
        <translation>Эти статусы спадают, когда эффект накладывает данный.</translation>
    </message>
    <message>
        <source>takes the longer time</source>
        <translation>берётся большее время</translation>
    </message>
    <message>
        <source>a stat that grows along a curve needs the highest level</source>
        <translation>для роста характеристики по кривой нужен максимальный уровень</translation>
    </message>
    <message>
        <source>this follows a level, and the project has no track; add one under Tracks</source>
        <translation>это зависит от уровня, а в проекте нет шкалы опыта; добавьте её в разделе «Шкалы опыта»</translation>
    </message>
    <message>
        <source>The kinds of damage, and the types or elements that characters have.</source>
        <translation>Виды урона, а также типы или стихии персонажей.</translation>
    </message>
    <message>
        <source>For characters who have none of their own or of their class.</source>
        <translation>Для персонажей, у которых нет ни своих, ни классовых.</translation>
    </message>
    <message>
        <source>What its damage is multiplied by for a defender of each type. Empty means 1.</source>
        <translation>На что умножается этот урон по цели каждого типа. Если пусто — 1.</translation>
    </message>
    <message>
        <source>Own-type bonus</source>
        <translation>Бонус своего типа</translation>
    </message>
    <message>
        <source>What an attack of this type is multiplied by if its user has the type.</source>
        <translation>На что умножается атака этого типа, если у атакующего тот же тип.</translation>
    </message>
    <message>
        <source>Immune to</source>
        <translation>Иммунитет к</translation>
    </message>
    <message>
        <source>No effect can give these statuses to a character of this type.</source>
        <translation>Никакой эффект не наложит эти статусы на персонажа этого типа.</translation>
    </message>
    <message>
        <source>Resists statuses</source>
        <translation>Стойкость к статусам</translation>
    </message>
    <message>
        <source>The share by which the chance of getting each is lowered: 0.5 halves it.</source>
        <translation>На какую долю снижается шанс получить каждый из них: 0.5 — вдвое.</translation>
    </message>
    <message>
        <source>No effect can give its owner these statuses.</source>
        <translation>Никакой эффект не наложит эти статусы на владельца.</translation>
    </message>
    <message>
        <source>What a character may do in a fight. With none of its own it follows its class&apos;s, or else its body&apos;s. With none at all it uses the best of its abilities.</source>
        <translation>Что персонаж может делать в бою. Если своих приоритетов нет, берутся приоритеты класса, иначе — тела. Если нет никаких, он применяет лучшую из способностей.</translation>
    </message>
    <message>
        <source>divide by 1 plus</source>
        <translation>разделить на 1 плюс</translation>
    </message>
    <message>
        <source>the fallen allies</source>
        <translation>павшие союзники</translation>
    </message>
    <message>
        <source>One roll for all</source>
        <translation>Один бросок на всех</translation>
    </message>
    <message>
        <source>The dice of the amount are rolled once for all its targets. Rolls that only decide something, such as to hit or to save, are made for each.</source>
        <translation>Кости величины бросаются один раз на все цели. Проверки, например на попадание или спасбросок, делаются для каждой.</translation>
    </message>
    <message>
        <source>an enemy&apos;s ability is about to reach the owner</source>
        <translation>враг применяет способность к владельцу</translation>
    </message>
    <message>
        <source>an enemy&apos;s ability is about to reach an ally</source>
        <translation>враг применяет способность к союзнику</translation>
    </message>
    <message>
        <source>an ally&apos;s ability is about to reach the owner</source>
        <translation>союзник применяет способность к владельцу</translation>
    </message>
    <message>
        <source>the fight starts, or the owner enters it</source>
        <translation>бой начинается или владелец вступает в него</translation>
    </message>
    <message>
        <source>a round starts</source>
        <translation>начинается раунд</translation>
    </message>
    <message>
        <source>a round ends</source>
        <translation>заканчивается раунд</translation>
    </message>
    <message>
        <source>the enemy on whom it is worth most</source>
        <translation>самая выгодная цель из врагов</translation>
    </message>
    <message>
        <source>a random ally, or itself</source>
        <translation>случайный союзник, включая себя</translation>
    </message>
    <message>
        <source>the ally on whom it is worth most</source>
        <translation>самая выгодная цель из союзников</translation>
    </message>
    <message>
        <source>the first fallen ally</source>
        <translation>первый павший союзник</translation>
    </message>
    <message>
        <source>For a character who chooses by weight. Empty means 1.</source>
        <translation>Для персонажа, который выбирает по весам. Если пусто — 1.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Оценка</translation>
    </message>
    <message>
        <source>For a character who chooses by score, and for the target on whom it is worth most. Empty means its expected effect.</source>
        <translation>Для персонажа, который выбирает по оценке, и для выбора самой выгодной цели. Если пусто — ожидаемый эффект.</translation>
    </message>
    <message>
        <source>It grows</source>
        <translation>Растёт</translation>
    </message>
    <message>
        <source>by an amount each level</source>
        <translation>на величину за уровень</translation>
    </message>
    <message>
        <source>by a share of the base each level</source>
        <translation>на долю базы за уровень</translation>
    </message>
    <message>
        <source>by a share of itself each level</source>
        <translation>на долю от текущего за уровень</translation>
    </message>
    <message>
        <source>along a curve to an amount</source>
        <translation>по кривой до величины</translation>
    </message>
    <message>
        <source>by a table</source>
        <translation>по таблице</translation>
    </message>
    <message>
        <source>by a formula of base and level</source>
        <translation>по формуле от base и level</translation>
    </message>
    <message>
        <source>A curve reaches it at the highest level. Empty means no growth.</source>
        <translation>Кривая достигает её на максимальном уровне. Если пусто — роста нет.</translation>
    </message>
    <message>
        <source>Bend</source>
        <translation>Изгиб</translation>
    </message>
    <message>
        <source>1 is a straight line. Below 1 it grows early, above 1 late.</source>
        <translation>1 — прямая. Меньше 1 — рост ранний, больше 1 — поздний.</translation>
    </message>
    <message>
        <source>Values by level</source>
        <translation>По уровням</translation>
    </message>
    <message>
        <source>Levels that are left out lie on a line between the others.</source>
        <translation>Значения пропущенных уровней лежат на прямой между соседними.</translation>
    </message>
    <message>
        <source>Rounded down</source>
        <translation>Округлять вниз</translation>
    </message>
    <message>
        <source>there are no cells to take</source>
        <translation>нет ячеек с данными</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a multiplier, such as 2 or 0.5</source>
        <translation>«%1» — не множитель; нужно число, например 2 или 0.5</translation>
    </message>
    <message>
        <source>the cells run past the last type; copy them with the types&apos; names, or add the types first</source>
        <translation>ячейки выходят за последний тип; скопируйте их с названиями типов или сначала добавьте типы</translation>
    </message>
    <message>
        <source>two types and a multiplier are needed here</source>
        <translation>здесь нужны два типа и множитель</translation>
    </message>
    <message>
        <source>a type&apos;s name is needed here</source>
        <translation>здесь нужно название типа</translation>
    </message>
    <message>
        <source>%1 has rules of its own, so the other questions do not apply</source>
        <translation>у %1 свои правила, поэтому остальные вопросы не нужны</translation>
    </message>
    <message>
        <source>Let %1 attack by this</source>
        <translation>Назначить способности «%1»</translation>
    </message>
    <message>
        <source>Replace the formula with this</source>
        <translation>Заменить этим формулу</translation>
    </message>
    <message>
        <source>Give it to the abilities that do nothing yet: %1</source>
        <translation>Назначить способностям без эффектов: %1</translation>
    </message>
    <message>
        <source>This is the formula &quot;%1&quot;. A change here holds for every ability that uses it. Pick from the lists, or type a number or a formula.</source>
        <translation>Это формула «%1». Правка здесь действует на все способности, которые её используют. Выберите из списков или введите число либо формулу.</translation>
    </message>
    <message>
        <source>A proposal from the names of your stats and columns. Nothing changes until you press a button.</source>
        <translation>Вариант по названиям ваших характеристик и столбцов. Пока вы не нажмёте кнопку, ничего не изменится.</translation>
    </message>
    <message>
        <source>The formula &quot;%1&quot; was written by hand. This is only a proposal, and nothing changes until you press a button.</source>
        <translation>Формула «%1» написана вручную. Здесь лишь предложен вариант: пока вы не нажмёте кнопку, ничего не изменится.</translation>
    </message>
    <message>
        <source>then</source>
        <comment>the other stats follow</comment>
        <translation>то</translation>
    </message>
    <message>
        <source>against</source>
        <translation>против</translation>
    </message>
    <message>
        <source>less evasion of</source>
        <translation>минус уклонение</translation>
    </message>
    <message>
        <source>for damage ×</source>
        <translation>с уроном ×</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Разброс</translation>
    </message>
    <message>
        <source>% to</source>
        <translation>% —</translation>
    </message>
    <message>
        <source>Rounded</source>
        <translation>Округление</translation>
    </message>
    <message>
        <source>and at least</source>
        <translation>и не меньше</translation>
    </message>
    <message>
        <source>Write an attack rule</source>
        <translation>Составить правило атаки</translation>
    </message>
    <message>
        <source>Give an amount, or type or paste values into the table. With neither, the stat grows as its class or the stat itself says.</source>
        <translation>Задайте величину либо введите или вставьте значения в таблицу. Иначе характеристика растёт по правилу класса или по своему собственному.</translation>
    </message>
    <message>
        <source>Change the growth of %1</source>
        <translation>Изменить рост: %1</translation>
    </message>
    <message>
        <source>there are more values than levels</source>
        <translation>значений больше, чем уровней</translation>
    </message>
    <message>
        <source>It has no value for this stat.</source>
        <translation>Значение этой характеристики не задано.</translation>
    </message>
    <message>
        <source>%1 uses the best of its abilities</source>
        <translation>%1 применяет лучшую из способностей</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Рейтинг</translation>
    </message>
    <message>
        <source>Loses most to</source>
        <translation>Худший матчап</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Контрпики</translation>
    </message>
    <message>
        <source>This one</source>
        <translation>Кто</translation>
    </message>
    <message>
        <source>Beats one above it</source>
        <translation>Кого бьёт выше себя</translation>
    </message>
    <message>
        <source>How often rational players would pick it, if both pick at once</source>
        <translation>Как часто это выбирали бы рациональные игроки, если оба выбирают одновременно</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Тепловая карта</translation>
    </message>
    <message>
        <source>Nobody above…</source>
        <translation>Никто не выше…</translation>
    </message>
    <message>
        <source>A first estimate.</source>
        <translation>Первая оценка.</translation>
    </message>
    <message>
        <source>%1, in place %2</source>
        <translation>%1, место %2</translation>
    </message>
    <message>
        <source>Type matrix</source>
        <translation>Таблица типов</translation>
    </message>
    <message>
        <source>Damage of the row&apos;s type, against a defender of the column&apos;s</source>
        <translation>В строке — тип урона, в столбце — тип цели</translation>
    </message>
    <message>
        <source>Type 2, 0.5 or 0 into the selected cells; empty means 1. Or copy your chart from a spreadsheet, with the types&apos; names, and paste it here.</source>
        <translation>Введите в выбранные ячейки 2, 0.5 или 0; пусто означает 1. Или скопируйте свою таблицу вместе с названиями типов и вставьте сюда.</translation>
    </message>
    <message>
        <source>Change the type matrix</source>
        <translation>Изменить таблицу типов</translation>
    </message>
    <message>
        <source>The chance that it misses the first round, or in seconds the first second. At most one side is surprised.</source>
        <translation>Шанс пропустить первый раунд, а в бою по секундам — первую секунду. Врасплох застают не больше одной стороны.</translation>
    </message>
    <message>
        <source>Compares</source>
        <translation>Сравнивает</translation>
    </message>
    <message>
        <source>Weight range</source>
        <translation>Диапазон весов</translation>
    </message>
    <message>
        <source>Weights count from this far below the highest that can be used. Empty means from 0.</source>
        <translation>Веса отсчитываются от уровня, который на столько ниже наибольшего из доступных. Пусто — от 0.</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Семейство</translation>
    </message>
    <message>
        <source>Change</source>
        <comment>in a result</comment>
        <translation>Изменение</translation>
    </message>
    <message>
        <source>Answer a few questions, and get a small working game to make your own.</source>
        <translation>Ответьте на несколько вопросов и получите небольшую рабочую игру, которую можно сделать своей.</translation>
    </message>
    <message>
        <source>act again</source>
        <translation>действовать ещё раз</translation>
    </message>
    <message>
        <source>drive out of the fight</source>
        <translation>прогнать из боя</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no value for any vital pool, such as health; under Rules, in Stats, its kind must be vital</source>
        <translation>у «%1» нет значения ни для одного жизненного запаса, например здоровья; в разделе «Правила», в характеристиках, его вид должен быть «жизненный запас»</translation>
    </message>
    <message>
        <source>%2 is confused by %1, and turns on %3</source>
        <translation>%2 в замешательстве (%1), новая цель: %3</translation>
    </message>
    <message>
        <source>no cell holds a multiplier; the chart must come from a spreadsheet or a file</source>
        <translation>ни в одной ячейке нет множителя; таблицу нужно взять из электронной таблицы или файла</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Из файла…</translation>
    </message>
    <message>
        <source>Show this for each record, such as sheet.attack or a win rate</source>
        <translation>Показывать это для каждой записи, например sheet.attack или долю побед</translation>
    </message>
    <message>
        <source>The added column&apos;s heading</source>
        <translation>Заголовок добавленного столбца</translation>
    </message>
    <message>
        <source>An added column, by its heading or its formula</source>
        <translation>Добавленный столбец: его заголовок или формула</translation>
    </message>
    <message>
        <source>How its numbers are shown, such as 0.0% or #,##0</source>
        <translation>Как показывать его числа, например 0.0% или #,##0</translation>
    </message>
    <message>
        <source>give --add, --remove or --format</source>
        <translation>укажите --add, --remove или --format</translation>
    </message>
    <message>
        <source>Change the columns of %1</source>
        <translation>Изменить столбцы таблицы %1</translation>
    </message>
    <message>
        <source>Fields or formulas; by default your own fields and the added columns</source>
        <translation>Поля или формулы; по умолчанию ваши поля и добавленные столбцы</translation>
    </message>
    <message>
        <source>Create a project from your spreadsheet, with a fight and a tier list</source>
        <translation>Создать проект из вашей таблицы, с боем и тир-листом</translation>
    </message>
    <message>
        <source>List what is still missing for a fight or a journey</source>
        <translation>Перечислить, чего не хватает для боя или прокачки</translation>
    </message>
    <message>
        <source>Add a column to a table&apos;s grid, or set a number format</source>
        <translation>Добавить столбец в таблицу или задать формат чисел</translation>
    </message>
    <message>
        <source>Print a table&apos;s columns as values</source>
        <translation>Вывести значения столбцов таблицы</translation>
    </message>
    <message>
        <source>Print each step of a rule, for an attacker, an ability and a defender</source>
        <translation>Вывести каждый шаг правила для атакующего, способности и защитника</translation>
    </message>
    <message>
        <source>Fill a track&apos;s curve from a column of a sheet</source>
        <translation>Заполнить кривую шкалы опыта из столбца таблицы</translation>
    </message>
    <message>
        <source>A CSV file or a workbook with a column of XP, and perhaps the levels before it</source>
        <translation>Файл CSV или книга со столбцом опыта; перед ним могут стоять уровни</translation>
    </message>
    <message>
        <source>The XP to the next level or so far, if its heading does not say</source>
        <translation>Опыт до следующего уровня или всего, если это не ясно из заголовка</translation>
    </message>
    <message>
        <source>Print the formula behind the value, if there is one</source>
        <translation>Вывести формулу, которая даёт значение, если она есть</translation>
    </message>
    <message>
        <source>The named formula</source>
        <translation>Именованная формула</translation>
    </message>
    <message>
        <source>A character; by default one who has the ability</source>
        <translation>Персонаж; по умолчанию тот, у кого есть эта способность</translation>
    </message>
    <message>
        <source>By default the first that has this rule</source>
        <translation>По умолчанию первая с этим правилом</translation>
    </message>
    <message>
        <source>A character; by default the first other one</source>
        <translation>Персонаж; по умолчанию первый из остальных</translation>
    </message>
    <message>
        <source>Values for its parameters</source>
        <translation>Значения её параметров</translation>
    </message>
    <message>
        <source>Let a computed field have a value or a formula of its own in these records</source>
        <translation>Разрешить вычисляемому полю иметь в этих записях своё значение или формулу</translation>
    </message>
    <message>
        <source>A workbook, a CSV file, or a folder of them</source>
        <translation>Книга, файл CSV или папка с ними</translation>
    </message>
    <message>
        <source>What a table is: %1</source>
        <translation>Что лежит в таблице: %1</translation>
    </message>
    <message>
        <source>What a column is: %1</source>
        <translation>Что значит столбец: %1</translation>
    </message>
    <message>
        <source>Show the guesses, and create nothing</source>
        <translation>Показать догадки и ничего не создавать</translation>
    </message>
    <message>
        <source>Your spreadsheet</source>
        <translation>Ваша таблица</translation>
    </message>
    <message>
        <source>Spreadsheets</source>
        <translation>Электронные таблицы</translation>
    </message>
    <message>
        <source>Checklist</source>
        <translation>Список дел</translation>
    </message>
    <message>
        <source>the rows between { and } must be equally long</source>
        <translation>строки между { и } должны быть одной длины</translation>
    </message>
    <message>
        <source>cells have no addresses here; write the name of the column or the constant</source>
        <translation>у ячеек здесь нет адресов; напишите название столбца или константы</translation>
    </message>
    <message>
        <source>it reads another workbook</source>
        <translation>она читает другую книгу</translation>
    </message>
    <message>
        <source>the formula is too large to translate</source>
        <translation>формула слишком велика для перевода</translation>
    </message>
    <message>
        <source>the function %1 has no translation</source>
        <translation>для функции %1 нет перевода</translation>
    </message>
    <message>
        <source>a range is needed here; write a table&apos;s column as Table[Column]</source>
        <translation>здесь нужен диапазон; столбец таблицы пишется как Таблица[Столбец]</translation>
    </message>
    <message>
        <source>the cells that it reads are not known beforehand</source>
        <translation>заранее не известно, какие ячейки она читает</translation>
    </message>
    <message>
        <source>a single value is needed here, not a range</source>
        <translation>здесь нужно одно значение, а не диапазон</translation>
    </message>
    <message>
        <source>it reads %1, which is not imported</source>
        <translation>она читает ячейку %1, которая не импортирована</translation>
    </message>
    <message>
        <source>it is random</source>
        <translation>она случайна</translation>
    </message>
    <message>
        <source>this needs a list that does not change during a simulation</source>
        <translation>здесь нужен список, который не меняется во время моделирования</translation>
    </message>
    <message>
        <source>one of the values</source>
        <translation>одно из значений</translation>
    </message>
    <message>
        <source>the number must be from 1 to %1</source>
        <translation>номер должен быть от 1 до %1</translation>
    </message>
    <message>
        <source>the share must be from 0 to 1</source>
        <translation>доля должна быть от 0 до 1</translation>
    </message>
    <message>
        <source>no number is there twice</source>
        <translation>ни одно число не повторяется</translation>
    </message>
    <message>
        <source>%1 must stay the same through a simulation</source>
        <translation>%1 не должно меняться во время моделирования</translation>
    </message>
    <message>
        <source>the workbook&apos;s formula was not translated for &quot;%1&quot;; save it with that value in a spreadsheet program, and refresh</source>
        <translation>формула книги не переведена для значения «%1»; сохраните книгу с этим значением в табличном редакторе и обновите проект</translation>
    </message>
    <message>
        <source>this is the value that the workbook saved for %1, but what that reads has changed. Export, save the workbook in a spreadsheet program, and refresh; or write a formula here</source>
        <translation>это значение сохранено в книге для %1, но то, что читает формула, изменилось. Экспортируйте, сохраните книгу в табличном редакторе и обновите проект; или напишите здесь формулу</translation>
    </message>
    <message>
        <source>%1 has no result for these numbers</source>
        <translation>%1 не имеет результата для этих чисел</translation>
    </message>
    <message>
        <source>%1 is no sine or cosine</source>
        <translation>%1 не может быть синусом или косинусом</translation>
    </message>
    <message>
        <source>the look-up finds no &quot;%1&quot;</source>
        <translation>поиск не находит «%1»</translation>
    </message>
    <message>
        <source>the look-up finds nothing</source>
        <translation>поиск ничего не находит</translation>
    </message>
    <message>
        <source>a table or one of its records is needed here</source>
        <translation>здесь нужна таблица или одна из её записей</translation>
    </message>
    <message>
        <source>%1 must be at least %2</source>
        <translation>%1 должно быть не меньше %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in &quot;%2&quot;</source>
        <translation>«%1» не входит в «%2»</translation>
    </message>
    <message>
        <source>Number format</source>
        <translation>Формат чисел</translation>
    </message>
    <message>
        <source>How it is shown, as in a spreadsheet: 0.0% or #,##0.</source>
        <translation>Как его показывать, как в электронной таблице: 0.0% или #,##0.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a level</source>
        <translation>«%1» — не уровень</translation>
    </message>
    <message>
        <source>totals must rise level by level, and after level %1 they do not</source>
        <translation>суммарный опыт должен расти от уровня к уровню, а после уровня %1 это не так</translation>
    </message>
    <message>
        <source>there is no column of XP here</source>
        <translation>здесь нет столбца опыта</translation>
    </message>
    <message>
        <source>Single cells</source>
        <translation>Отдельные ячейки</translation>
    </message>
    <message>
        <source>it gives %1, but the workbook saved %2</source>
        <translation>она даёт %1, а в книге сохранено %2</translation>
    </message>
    <message>
        <source>Formulas: %1. Live, and equal to the workbook&apos;s saved values: %2.</source>
        <translation>Формул: %1. Работают и совпадают с сохранёнными в книге значениями: %2.</translation>
    </message>
    <message>
        <source>Live, with no saved value to compare: %1.</source>
        <translation>Работают, но сравнить не с чем: %1.</translation>
    </message>
    <message>
        <source>Frozen at their saved values: %1.</source>
        <translation>Заморожены на сохранённых значениях: %1.</translation>
    </message>
    <message>
        <source>Frozen: %1: %2</source>
        <translation>Заморожено: %1: %2</translation>
    </message>
    <message>
        <source>the workbook saved no value for this formula</source>
        <translation>в книге нет сохранённого значения этой формулы</translation>
    </message>
    <message>
        <source>cells are read from a CSV file or a workbook</source>
        <translation>ячейки читаются из файла CSV или из книги</translation>
    </message>
    <message>
        <source>These cells show an error, and change nothing: %1</source>
        <translation>В этих ячейках ошибка, и они ничего не меняют: %1</translation>
    </message>
    <message>
        <source>Final %1</source>
        <translation>%1, итог</translation>
    </message>
    <message>
        <source>Win rate in %1</source>
        <translation>Доля побед: %1</translation>
    </message>
    <message>
        <source>From the form</source>
        <translation>Из формы</translation>
    </message>
    <message>
        <source>Worked out</source>
        <translation>Вычисленное</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number format; write it as in a spreadsheet, such as 0.0% or #,##0</source>
        <translation>«%1» — не формат чисел; пишите как в электронной таблице, например 0.0% или #,##0</translation>
    </message>
    <message>
        <source>%1 keeps its own formulas, which give other values than the project&apos;s for %2</source>
        <translation>В %1 остаются свои формулы, и они дают не те значения, что в проекте, для %2</translation>
    </message>
    <message>
        <source>%1 has %2 entries, and the file has columns for %3</source>
        <translation>В %1 элементов: %2, а столбцов для них в файле: %3</translation>
    </message>
    <message>
        <source>%1 has no added column &quot;%2&quot;</source>
        <translation>В таблице %1 нет добавленного столбца «%2»</translation>
    </message>
    <message>
        <source>to write as in Excel, start the formula with =</source>
        <translation>чтобы писать как в Excel, начните формулу со знака =</translation>
    </message>
    <message>
        <source>cells have no addresses here, so write the column&apos;s name</source>
        <translation>у ячеек здесь нет адресов, поэтому напишите название столбца</translation>
    </message>
    <message>
        <source>did you mean %1?</source>
        <translation>может быть, %1?</translation>
    </message>
    <message>
        <source>name one column at a time, as in Table[Column]; XLOOKUP does what VLOOKUP does</source>
        <translation>называйте по одному столбцу: Таблица[Столбец]; вместо ВПР подойдёт ПРОСМОТРX</translation>
    </message>
    <message>
        <source>%1 has no records yet</source>
        <translation>В таблице %1 пока нет записей</translation>
    </message>
    <message>
        <source>Excel would not read this (%1); leave out the = to write in Steelyard&apos;s own words</source>
        <translation>Excel этого не прочитал бы (%1); уберите =, чтобы писать на языке Steelyard</translation>
    </message>
    <message>
        <source>A fight with two sides</source>
        <translation>Бой с двумя сторонами</translation>
    </message>
    <message>
        <source>A tier list, to compare everyone</source>
        <translation>Тир-лист, чтобы сравнить всех</translation>
    </message>
    <message>
        <source>A stat for health, whose kind is vital pool</source>
        <translation>Характеристика для здоровья, вида «жизненный запас»</translation>
    </message>
    <message>
        <source>These have no health: %1</source>
        <translation>Нет здоровья: %1</translation>
    </message>
    <message>
        <source>An ability that attacks by a rule</source>
        <translation>Способность, которая атакует по правилу</translation>
    </message>
    <message>
        <source>These abilities have no effects, so nobody uses them: %1</source>
        <translation>У этих способностей нет эффектов, и ими никто не пользуется: %1</translation>
    </message>
    <message>
        <source>These have no abilities: %1</source>
        <translation>Нет способностей: %1</translation>
    </message>
    <message>
        <source>A track with an XP curve</source>
        <translation>Шкала опыта с кривой</translation>
    </message>
    <message>
        <source>A journey along a track</source>
        <translation>Прокачка по шкале опыта</translation>
    </message>
    <message>
        <source>An activity: a fight, or a time for each kill</source>
        <translation>Занятие: бой или время на одно убийство</translation>
    </message>
    <message>
        <source>These need a player for their fights: %1</source>
        <translation>Для боёв нужен игрок: %1</translation>
    </message>
    <message>
        <source>For a fight</source>
        <translation>Для боя</translation>
    </message>
    <message>
        <source>For a journey</source>
        <translation>Для прокачки</translation>
    </message>
    <message>
        <source>an XP curve needs a column for the level, and one for the XP</source>
        <translation>для кривой опыта нужны столбец уровня и столбец опыта</translation>
    </message>
    <message>
        <source>%1 is not a square of plain numbers, so the type matrix is a copy of it, and is not linked.</source>
        <translation>%1 — не квадрат из простых чисел, поэтому таблица типов будет его копией, без связи с файлом.</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>Дуэль</translation>
    </message>
    <message>
        <source>All against all</source>
        <translation>Все против всех</translation>
    </message>
    <message>
        <source>XP curve</source>
        <translation>Кривая опыта</translation>
    </message>
    <message>
        <source>Another table</source>
        <translation>Другая таблица</translation>
    </message>
    <message>
        <source>Just a column</source>
        <translation>Просто столбец</translation>
    </message>
    <message>
        <source>Health: out at 0</source>
        <translation>Здоровье: 0 — выбыл</translation>
    </message>
    <message>
        <source>A stat</source>
        <translation>Характеристика</translation>
    </message>
    <message>
        <source>One of its types</source>
        <translation>Один из типов</translation>
    </message>
    <message>
        <source>One of its abilities</source>
        <translation>Одна из способностей</translation>
    </message>
    <message>
        <source>Uses in one fight</source>
        <translation>Применений за бой</translation>
    </message>
    <message>
        <source>A link to %1</source>
        <translation>Ссылка на %1</translation>
    </message>
    <message>
        <source>Stored as: %1</source>
        <translation>Сохранится как: %1</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Шаги</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Атакующий</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Защитник</translation>
    </message>
    <message>
        <source>One step a line. Ctrl+Enter stores it. A step with dice shows its mean over all rolls, misses too.</source>
        <translation>Один шаг — одна строка. Ctrl+Enter сохраняет. Шаг с кубиками показывает среднее по всем броскам, включая промахи.</translation>
    </message>
    <message>
        <source>This ability has no attack rule. The tab Attack rule gives it one.</source>
        <translation>У этой способности нет правила атаки. Его можно дать на вкладке «Правило атаки».</translation>
    </message>
    <message>
        <source>Paste a column</source>
        <translation>Вставить столбец</translation>
    </message>
    <message>
        <source>Show a column</source>
        <translation>Показать столбец</translation>
    </message>
    <message>
        <source>Change the number format of %1</source>
        <translation>Изменить формат чисел: %1</translation>
    </message>
    <message>
        <source>All digits</source>
        <translation>Все цифры</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>Другой…</translation>
    </message>
    <message>
        <source>As in a spreadsheet</source>
        <translation>Как в электронной таблице</translation>
    </message>
    <message>
        <source>Any formula…</source>
        <translation>Любая формула…</translation>
    </message>
    <message>
        <source>Remove this column</source>
        <translation>Убрать этот столбец</translation>
    </message>
    <message>
        <source>Formula bar</source>
        <translation>Строка формул</translation>
    </message>
    <message>
        <source>What a change is for</source>
        <translation>К чему относится правка</translation>
    </message>
    <message>
        <source>Whole column</source>
        <translation>Весь столбец</translation>
    </message>
    <message>
        <source>Only this cell</source>
        <translation>Только эта ячейка</translation>
    </message>
    <message>
        <source>Count %1</source>
        <translation>Количество %1</translation>
    </message>
    <message>
        <source>Sum %1    Mean %2</source>
        <translation>Сумма %1    Среднее %2</translation>
    </message>
    <message>
        <source>outdated</source>
        <translation>устарело</translation>
    </message>
    <message>
        <source>Frozen at the value that the workbook saved. It does not follow your edits.</source>
        <translation>Заморожено на значении, сохранённом в книге. За вашими правками оно не следует.</translation>
    </message>
    <message>
        <source>It holds</source>
        <translation>Что в ней</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Столбец</translation>
    </message>
    <message>
        <source>Such as</source>
        <translation>Например</translation>
    </message>
    <message>
        <source>It is</source>
        <translation>Что это</translation>
    </message>
    <message>
        <source>A defender&apos;s type</source>
        <translation>Тип защитника</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Start from %1</source>
        <translation>Начать с %1</translation>
    </message>
    <message>
        <source>What is in your spreadsheet?</source>
        <translation>Что в вашей таблице?</translation>
    </message>
    <message>
        <source>How is an attack worked out?</source>
        <translation>Как считается атака?</translation>
    </message>
    <message>
        <source>These are guesses. Select a table to see its columns, and change what is wrong. Every column comes in, whatever you choose.</source>
        <translation>Это догадки. Выберите таблицу, чтобы увидеть её столбцы, и исправьте неверное. Что бы вы ни выбрали, в проект попадёт каждый столбец.</translation>
    </message>
    <message>
        <source>Pick the preset that is nearest to your game, and its words from your own columns. You can change the rule at any time.</source>
        <translation>Выберите заготовку, ближайшую к вашей игре, а её слова — из своих столбцов. Правило можно изменить в любой момент.</translation>
    </message>
    <message>
        <source>Create the project</source>
        <translation>Создать проект</translation>
    </message>
    <message>
        <source>For a fight, mark a table as Characters, and one of its columns as Health.</source>
        <translation>Для боя отметьте одну таблицу как «Персонажи», а один её столбец — как здоровье.</translation>
    </message>
    <message>
        <source>The project stays linked to your spreadsheet, which changes only when you press Export.</source>
        <translation>Проект остаётся связан с вашей таблицей, а она меняется, только когда вы нажимаете «Экспортировать».</translation>
    </message>
    <message>
        <source>For example, %1 with %2 against %3</source>
        <translation>Например: %1, приём %2, противник %3</translation>
    </message>
    <message>
        <source>Start from my spreadsheet</source>
        <translation>Начать с моей таблицы</translation>
    </message>
    <message>
        <source>Your workbook comes in with its formulas, ready for a first fight.</source>
        <translation>Ваша книга откроется вместе с формулами, готовая к первому бою.</translation>
    </message>
    <message>
        <source>Choose a data file, or drop it on this window.</source>
        <translation>Выберите файл данных или перетащите его в это окно.</translation>
    </message>
    <message>
        <source>Attack − Defence, each times a number</source>
        <translation>Атака − Защита, каждая со своим множителем</translation>
    </message>
    <message>
        <source>These are not written, since their own sheets have no column for them: %1</source>
        <translation>Это не записано, потому что на их листах нет таких столбцов: %1</translation>
    </message>
    <message>
        <source>empty, and so 0, for %1</source>
        <translation>пусто, то есть 0, у: %1</translation>
    </message>
    <message>
        <source>No rule reads these stats, so fights ignore them: %1</source>
        <translation>Эти характеристики не читает ни одно правило, и бои их не учитывают: %1</translation>
    </message>
    <message>
        <source>A stat or a column for the strength of an attack</source>
        <translation>Характеристика или столбец для силы атаки</translation>
    </message>
    <message>
        <source>Problems to mend: %1. The first is at %2: %3</source>
        <translation>Нужно исправить ошибок: %1. Первая — %2: %3</translation>
    </message>
    <message>
        <source>Fights ignore these columns of abilities until a rule or an effect reads them: %1</source>
        <translation>Бои не учитывают эти столбцы способностей, пока их не читает правило или эффект: %1</translation>
    </message>
    <message>
        <source>The same stat as %1</source>
        <translation>То же, что %1</translation>
    </message>
    <message>
        <source>List the fights, hardest first, with their win rates by level</source>
        <translation>Вывести бои от самого трудного, с долей побед по уровням</translation>
    </message>
    <message>
        <source>Make these characters the first side of every fight</source>
        <translation>Сделать этих персонажей первой стороной в каждом бою</translation>
    </message>
    <message>
        <source>Fair from level</source>
        <translation>Честен с уровня</translation>
    </message>
    <message>
        <source>The fights&apos; ids; by default all</source>
        <translation>Идентификаторы боёв; по умолчанию все</translation>
    </message>
    <message>
        <source>The levels at which to give the win rate</source>
        <translation>Уровни, для которых нужна доля побед</translation>
    </message>
    <message>
        <source>The members&apos; ids, in order</source>
        <translation>Идентификаторы участников, по порядку</translation>
    </message>
    <message>
        <source>Change the party</source>
        <translation>Сменить отряд</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Этап</translation>
    </message>
    <message>
        <source>Level on arrival</source>
        <translation>Уровень по прибытии</translation>
    </message>
    <message>
        <source>Level when ready</source>
        <translation>Уровень готовности</translation>
    </message>
    <message>
        <source>The project to copy, or a game&apos;s folder to open (default %1)</source>
        <translation>Проект, который нужно скопировать, или папка игры, которую нужно открыть (по умолчанию %1)</translation>
    </message>
    <message>
        <source>Your game&apos;s folder</source>
        <translation>Папка вашей игры</translation>
    </message>
    <message>
        <source>choose at least one number that may change</source>
        <translation>выберите хотя бы одно число, которое можно менять</translation>
    </message>
    <message>
        <source>%1: %2 at level %3</source>
        <translation>%1: %2 на уровне %3</translation>
    </message>
    <message>
        <source>One for each of</source>
        <translation>По одному на каждый из</translation>
    </message>
    <message>
        <source>A table or list. With none, each series is one bar.</source>
        <translation>Таблица или список. Если пусто, каждый ряд — один столбик.</translation>
    </message>
    <message>
        <source>A condition that picks which of them are drawn.</source>
        <translation>Условие, которое отбирает, что из них рисовать.</translation>
    </message>
    <message>
        <source>Where each dot lies on the horizontal axis.</source>
        <translation>Где лежит каждая точка на горизонтальной оси.</translation>
    </message>
    <message>
        <source>a dot for each record</source>
        <translation>точка на каждую запись</translation>
    </message>
    <message>
        <source>Win rate by level</source>
        <translation>Доля побед по уровням</translation>
    </message>
    <message>
        <source>a fight&apos;s win rate by level</source>
        <translation>доля побед в бою по уровням</translation>
    </message>
    <message>
        <source>Level along the route</source>
        <translation>Уровень на маршруте</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Маршрут</translation>
    </message>
    <message>
        <source>On arrival</source>
        <translation>По прибытии</translation>
    </message>
    <message>
        <source>Gained by training</source>
        <translation>Набрано тренировкой</translation>
    </message>
    <message>
        <source>the level along the route</source>
        <translation>уровень на маршруте</translation>
    </message>
    <message>
        <source>Kit</source>
        <translation>Набор</translation>
    </message>
    <message>
        <source>The engine whose whole data folder it links.</source>
        <translation>Движок, вся папка данных которого связана.</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>Как есть</translation>
    </message>
    <message>
        <source>The pool&apos;s own rule for gains does not apply.</source>
        <translation>Правило пополнения этого запаса не применяется.</translation>
    </message>
    <message>
        <source>roll to take effect</source>
        <translation>бросок на срабатывание</translation>
    </message>
    <message>
        <source>a gauge must take some time to fill</source>
        <translation>шкала должна заполняться какое-то время</translation>
    </message>
    <message>
        <source>Puts all its members at this level. Empty or 0 leaves them their own.</source>
        <translation>Ставит всем участникам этот уровень. Пусто или 0 оставляет их собственный.</translation>
    </message>
    <message>
        <source>Time gauge</source>
        <translation>Шкала времени</translation>
    </message>
    <message>
        <source>The seconds until a character&apos;s next turn. With a gauge, durations and cooldowns count its turns, and a use time puts off the next one.</source>
        <translation>Секунды до следующего хода персонажа. Со шкалой длительность и откат считаются в его ходах, а время применения отодвигает следующий.</translation>
    </message>
    <message>
        <source>The gauge starts at</source>
        <translation>Шкала начинается с</translation>
    </message>
    <message>
        <source>A share. Empty means at 0.</source>
        <translation>Доля. Пусто — с нуля.</translation>
    </message>
    <message>
        <source>Fair from</source>
        <translation>Честен от</translation>
    </message>
    <message>
        <source>The win rate at which it counts as fair.</source>
        <translation>Доля побед, при которой бой считается честным.</translation>
    </message>
    <message>
        <source>a character can have at most %1 such statuses in one fight</source>
        <translation>у персонажа в одном бою может быть не больше %1 таких статусов</translation>
    </message>
    <message>
        <source>%1 is on two sides, which must then have the same level; use a copy of it</source>
        <translation>%1 есть на двух сторонах, и тогда у них должен быть один уровень; возьмите копию</translation>
    </message>
    <message>
        <source>Win rates for %1, in the same gear at each level.</source>
        <translation>Доля побед для: %1, в одном снаряжении на всех уровнях.</translation>
    </message>
    <message>
        <source>the first side</source>
        <translation>первая сторона</translation>
    </message>
    <message>
        <source>Good to ±%1.</source>
        <translation>Точность ±%1.</translation>
    </message>
    <message>
        <source>† Something is not simulated.</source>
        <translation>† Что-то не моделируется.</translation>
    </message>
    <message>
        <source>At a level</source>
        <translation>На уровне</translation>
    </message>
    <message>
        <source>it is not fair even at the highest level</source>
        <translation>бой не честен даже на высшем уровне</translation>
    </message>
    <message>
        <source>Such as 25% or 1 / 4.</source>
        <translation>Например, 25% или 1 / 4.</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>Добыча</translation>
    </message>
    <message>
        <source>What it leaves when it is beaten in a journey, each by its own chance.</source>
        <translation>Что остаётся после победы над ним в прокачке, каждое со своим шансом.</translation>
    </message>
    <message>
        <source>Not from the hit that ends it</source>
        <translation>Не от удара, который его снял</translation>
    </message>
    <message>
        <source>An attack whose damage ends it cannot give it again.</source>
        <translation>Атака, чей урон снял его, не может наложить его снова.</translation>
    </message>
    <message>
        <source>Chance of getting it times</source>
        <translation>Множитель шанса наложения</translation>
    </message>
    <message>
        <source>Multiplies the chance of each effect that applies it, as luck or willpower may.</source>
        <translation>Умножает шанс каждого эффекта, который его накладывает, как удача или воля.</translation>
    </message>
    <message>
        <source>Cannot be resisted if</source>
        <translation>Нельзя устоять, если</translation>
    </message>
    <message>
        <source>When an ability gives it and this holds, only an immunity lowers its chance.</source>
        <translation>Когда его даёт способность и это верно, шанс снижает только иммунитет.</translation>
    </message>
    <message>
        <source>Ends with a stun or confusion</source>
        <translation>Снимается оглушением или смятением</translation>
    </message>
    <message>
        <source>Nor can it be given to someone who is stunned or confused.</source>
        <translation>И его нельзя наложить на оглушённого или смятённого.</translation>
    </message>
    <message>
        <source>A cost becomes</source>
        <translation>Стоимость становится</translation>
    </message>
    <message>
        <source>What an ability really takes from it, given its cost, such as floor(cost * owner.discount).</source>
        <translation>Сколько способность отнимает на самом деле при данной стоимости, например floor(cost * owner.discount).</translation>
    </message>
    <message>
        <source>A gain becomes</source>
        <translation>Пополнение становится</translation>
    </message>
    <message>
        <source>What an effect really restores, given its amount, such as gain * target.recovery.</source>
        <translation>Сколько эффект восполняет на самом деле при данной величине, например gain * target.recovery.</translation>
    </message>
    <message>
        <source>Resists multiply</source>
        <translation>Сопротивления умножаются</translation>
    </message>
    <message>
        <source>Each resist is a share of what the others leave, so two of 50% make 75%.</source>
        <translation>Каждое сопротивление — доля от того, что оставили другие, так что два по 50% дают 75%.</translation>
    </message>
    <message>
        <source>Resists from all sources add up, unless the damage type says otherwise.</source>
        <translation>Сопротивления из всех источников складываются, если тип урона не велит иного.</translation>
    </message>
    <message>
        <source>For each hit</source>
        <translation>За каждое попадание</translation>
    </message>
    <message>
        <source>It happens for each target that is not missed. Otherwise an effect on anyone but the target happens once, hit or miss.</source>
        <translation>Срабатывает для каждой цели, по которой не промахнулись. Иначе эффект не на цель срабатывает один раз, даже при промахе.</translation>
    </message>
    <message>
        <source>whom it is for, where it is worth most</source>
        <translation>на кого она рассчитана, где выгоднее всего</translation>
    </message>
    <message>
        <source>whom it is for, at random</source>
        <translation>на кого она рассчитана, случайно</translation>
    </message>
    <message>
        <source>Each of its abilities</source>
        <translation>Каждая из способностей</translation>
    </message>
    <message>
        <source>It stands for one such entry for each ability that the character has.</source>
        <translation>Заменяет по одной такой строке на каждую способность персонажа.</translation>
    </message>
    <message>
        <source>Last resort</source>
        <translation>Крайнее средство</translation>
    </message>
    <message>
        <source>It is tried only if nothing else is taken.</source>
        <translation>Пробуется, только если не выбрано ничего другого.</translation>
    </message>
    <message>
        <source>companions need a player, and cannot carry wear and ammo over</source>
        <translation>спутникам нужен игрок, и износ с боеприпасами у них не переносятся</translation>
    </message>
    <message>
        <source>Or a route</source>
        <translation>Или маршрут</translation>
    </message>
    <message>
        <source>Areas and single fights, in order. Rules read activity.area and activity.fight.</source>
        <translation>Области и отдельные бои, по порядку. Правила читают activity.area и activity.fight.</translation>
    </message>
    <message>
        <source>Wins to cross an area</source>
        <translation>Побед, чтобы пройти область</translation>
    </message>
    <message>
        <source>On a route. Empty means 10.</source>
        <translation>На маршруте. Пусто — 10.</translation>
    </message>
    <message>
        <source>Goes on at a win rate of</source>
        <translation>Идёт дальше при доле побед</translation>
    </message>
    <message>
        <source>On a route, the player trains in the last area until then. Empty means 80%.</source>
        <translation>На маршруте игрок до тех пор тренируется в последней области. Пусто — 80%.</translation>
    </message>
    <message>
        <source>Companions</source>
        <translation>Спутники</translation>
    </message>
    <message>
        <source>With the player, they are the first side of every fight. They keep up with its level, and share its money.</source>
        <translation>Вместе с игроком они — первая сторона в каждом бою. Их уровень следует за его уровнем, а деньги общие.</translation>
    </message>
    <message>
        <source>a journey has one route, in an activity with no fight</source>
        <translation>у прокачки один маршрут, в занятии без боя</translation>
    </message>
    <message>
        <source>its route is finished</source>
        <translation>маршрут пройден</translation>
    </message>
    <message>
        <source>Areas</source>
        <translation>Области</translation>
    </message>
    <message>
        <source>The places that a journey&apos;s route leads through.</source>
        <translation>Места, через которые ведёт маршрут прокачки.</translation>
    </message>
    <message>
        <source>Empty means the item&apos;s own.</source>
        <translation>Пусто — цена самого предмета.</translation>
    </message>
    <message>
        <source>Encounters</source>
        <translation>Встречи</translation>
    </message>
    <message>
        <source>The fights that are met at random there.</source>
        <translation>Бои, которые случайно встречаются там.</translation>
    </message>
    <message>
        <source>What can be bought once the area is reached.</source>
        <translation>Что можно купить, когда область достигнута.</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Область</translation>
    </message>
    <message>
        <source>Or one fight</source>
        <translation>Или один бой</translation>
    </message>
    <message>
        <source>choose either an area or a fight</source>
        <translation>выберите либо область, либо бой</translation>
    </message>
    <message>
        <source>a route needs at least one fight</source>
        <translation>маршруту нужен хотя бы один бой</translation>
    </message>
    <message>
        <source>the player trains from level %1 to %2, for %3 hours</source>
        <translation>игрок тренируется с уровня %1 до %2, часов: %3</translation>
    </message>
    <message>
        <source>, and is still not ready</source>
        <translation>, и всё ещё не готов</translation>
    </message>
    <message>
        <source>the player does not get past it, at level %1</source>
        <translation>игрок не проходит дальше, на уровне %1</translation>
    </message>
    <message>
        <source>the game&apos;s files need a plain number here</source>
        <translation>файлам игры здесь нужно обычное число</translation>
    </message>
    <message>
        <source>the game&apos;s files need a whole number here</source>
        <translation>файлам игры здесь нужно целое число</translation>
    </message>
    <message>
        <source>the game&apos;s files need a whole percentage here</source>
        <translation>файлам игры здесь нужно целое число процентов</translation>
    </message>
    <message>
        <source>the game&apos;s files need at least %1 here</source>
        <translation>файлам игры здесь нужно не меньше %1</translation>
    </message>
    <message>
        <source>the edits cannot be written into this file</source>
        <translation>правки нельзя записать в этот файл</translation>
    </message>
    <message>
        <source>the higher chance of a state that several of its traits give</source>
        <translation>повышенный шанс состояния, которое дают сразу несколько его свойств</translation>
    </message>
    <message>
        <source>the game&apos;s files have no place for this</source>
        <translation>в файлах игры для этого нет места</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>числом</translation>
    </message>
    <message>
        <source>a text</source>
        <translation>текстом</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>списком</translation>
    </message>
    <message>
        <source>a group of values</source>
        <translation>группой значений</translation>
    </message>
    <message>
        <source>%1 should be %2</source>
        <translation>%1 должно быть %2</translation>
    </message>
    <message>
        <source>%1 should have %2 entries</source>
        <translation>в %1 должно быть значений: %2</translation>
    </message>
    <message>
        <source>the file</source>
        <translation>содержимое файла</translation>
    </message>
    <message>
        <source>no. %1:</source>
        <translation>№ %1:</translation>
    </message>
    <message>
        <source>no. %1 is missing</source>
        <translation>нет записи № %1</translation>
    </message>
    <message>
        <source>the common event %1</source>
        <translation>общее событие %1</translation>
    </message>
    <message>
        <source>the lasting growth or the skill that it gives</source>
        <translation>постоянный рост или навык, который он даёт</translation>
    </message>
    <message>
        <source>the game&apos;s files need a share of the maximum and a number here, as in %1</source>
        <translation>файлам игры здесь нужны доля от максимума и число, как в %1</translation>
    </message>
    <message>
        <source>that its recovery revives a target whom it has just felled</source>
        <translation>то, что его лечение воскрешает цель, которую он только что сразил</translation>
    </message>
    <message>
        <source>the game&apos;s files need one of these here: %1</source>
        <translation>файлам игры здесь нужно одно из этого: %1</translation>
    </message>
    <message>
        <source>the game&apos;s files hold at most %1 of these</source>
        <translation>в файлах игры таких помещается не больше %1</translation>
    </message>
    <message>
        <source>the game&apos;s files need 1 in a whole number here, such as 1 / 3</source>
        <translation>файлам игры здесь нужна единица, делённая на целое число, например 1 / 3</translation>
    </message>
    <message>
        <source>the game&apos;s switches that its actions wait for, for which constants stand</source>
        <translation>переключатели игры, которых ждут его действия и которые заменены константами</translation>
    </message>
    <message>
        <source>nobody fights at its start</source>
        <translation>в начале боя никто не сражается</translation>
    </message>
    <message>
        <source>the troop&apos;s events</source>
        <translation>события отряда врагов</translation>
    </message>
    <message>
        <source>The party</source>
        <translation>Отряд</translation>
    </message>
    <message>
        <source>the troop&apos;s events count its members, so remove one in RPG Maker</source>
        <translation>события отряда врагов считают его участников, поэтому удалите участника в RPG Maker</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not understood</source>
        <translation>«%1» не распознано</translation>
    </message>
    <message>
        <source>in JavaScript ^ is no power; that is written **</source>
        <translation>в JavaScript ^ — не степень; степень пишется как **</translation>
    </message>
    <message>
        <source>the game&apos;s files know it by its number, so it cannot be deleted, made a draft or given another id here; clear it in RPG Maker</source>
        <translation>файлы игры знают эту запись по номеру, поэтому здесь её нельзя удалить, сделать черновиком или дать ей другой идентификатор; очистите её в RPG Maker</translation>
    </message>
    <message>
        <source>the game&apos;s files have no place for this id; rename it to %1, or make it a draft</source>
        <translation>в файлах игры нет места для такого идентификатора; переименуйте в %1 или сделайте черновиком</translation>
    </message>
    <message>
        <source> or </source>
        <translation> или </translation>
    </message>
    <message>
        <source>the game&apos;s files cannot hold this as it is</source>
        <translation>файлы игры не могут хранить это в таком виде</translation>
    </message>
    <message>
        <source>the game would take some of this off, since the actor cannot wear it</source>
        <translation>игра сняла бы часть этого, так как герой не может это носить</translation>
    </message>
    <message>
        <source>These differ from the engine&apos;s own rules, which no file of the game holds: %1</source>
        <translation>Это отличается от правил движка, которых нет ни в одном файле игры: %1</translation>
    </message>
    <message>
        <source>a ware is a part of an event, so add or remove it in RPG Maker</source>
        <translation>товар — часть события, поэтому добавьте или удалите его в RPG Maker</translation>
    </message>
    <message>
        <source>this ware is in a common event, so change it in RPG Maker</source>
        <translation>этот товар задан в общем событии, поэтому измените его в RPG Maker</translation>
    </message>
    <message>
        <source>the actors who join the party by events: %1</source>
        <translation>герои, которые вступают в отряд по событиям: %1</translation>
    </message>
    <message>
        <source>the gold, items, levels and skills that events give</source>
        <translation>золото, предметы, уровни и навыки, которые дают события</translation>
    </message>
    <message>
        <source>its traits for rewards, encounters and locked gear</source>
        <translation>его свойства для наград, встреч и закреплённого снаряжения</translation>
    </message>
    <message>
        <source>%1 up</source>
        <translation>%1 выше</translation>
    </message>
    <message>
        <source>%1 down</source>
        <translation>%1 ниже</translation>
    </message>
    <message>
        <source>the finer points of the time gauges, which are unchecked against the engine</source>
        <translation>тонкости шкал времени, которые не сверены с движком</translation>
    </message>
    <message>
        <source>the plugins, whose list %1 cannot be read</source>
        <translation>плагины, список которых %1 не читается</translation>
    </message>
    <message>
        <source>the plugin %1</source>
        <translation>плагин %1</translation>
    </message>
    <message>
        <source>The game&apos;s variables</source>
        <translation>Переменные игры</translation>
    </message>
    <message>
        <source>it ends too soon</source>
        <translation>текст обрывается</translation>
    </message>
    <message>
        <source>it is nested too deeply</source>
        <translation>слишком глубокая вложенность</translation>
    </message>
    <message>
        <source>its damage formula, in which %1</source>
        <translation>его формула урона, в которой %1</translation>
    </message>
    <message>
        <source>the game&apos;s variables in its formula, for which constants stand</source>
        <translation>переменные игры в его формуле, которые заменены константами</translation>
    </message>
    <message>
        <source>this only stands in for the game&apos;s own formula, which stays. To write it instead, clear that one</source>
        <translation>это лишь замена собственной формулы игры, которая остаётся. Чтобы записать замену, очистите ту формулу</translation>
    </message>
    <message>
        <source>that it reaches its user&apos;s side too</source>
        <translation>то, что он задевает и сторону применившего</translation>
    </message>
    <message>
        <source>that it reaches the fallen too</source>
        <translation>то, что он действует и на павших</translation>
    </message>
    <message>
        <source>the game&apos;s files need a whole number of turns or one die here, as in %1</source>
        <translation>файлам игры здесь нужно целое число ходов или одна кость, как в %1</translation>
    </message>
    <message>
        <source>in the game a state removes only those that it makes its owner immune to</source>
        <translation>в игре состояние снимает только те, к которым даёт иммунитет</translation>
    </message>
    <message>
        <source>for &quot;%1&quot; write level_of(…), since the game&apos;s enemies have no level</source>
        <translation>вместо «%1» пишите level_of(…), так как у врагов в игре нет уровня</translation>
    </message>
    <message>
        <source>the game&apos;s formulas have nothing like &quot;%1&quot;</source>
        <translation>в формулах игры нет ничего похожего на «%1»</translation>
    </message>
    <message>
        <source>the game&apos;s files need 0 or 1 here</source>
        <translation>файлам игры здесь нужен 0 или 1</translation>
    </message>
    <message>
        <source>no trait of the game changes this stat</source>
        <translation>ни одно свойство игры не меняет эту характеристику</translation>
    </message>
    <message>
        <source>a trait of the game can only multiply this stat</source>
        <translation>свойство игры может только умножать эту характеристику</translation>
    </message>
    <message>
        <source>a trait of the game can only add to this stat</source>
        <translation>свойство игры может только прибавлять к этой характеристике</translation>
    </message>
    <message>
        <source>an actor&apos;s parameters come from its class; change the class&apos;s growth</source>
        <translation>параметры героя идут от его класса; измените рост класса</translation>
    </message>
    <message>
        <source>whoever it has kept alive does not fall when it ends</source>
        <translation>тот, кому оно сохранило жизнь, не падает, когда оно кончается</translation>
    </message>
    <message>
        <source>that it resists itself, and so ends at once</source>
        <translation>то, что оно даёт иммунитет к себе самому и потому сразу кончается</translation>
    </message>
    <message>
        <source>the game&apos;s files need one of their own records here, such as %1</source>
        <translation>файлам игры здесь нужна одна из их собственных записей, например %1</translation>
    </message>
    <message>
        <source>the game&apos;s files cannot hold this; the nearest that they can is %1</source>
        <translation>файлы игры не могут хранить это; ближайшее возможное — %1</translation>
    </message>
    <message>
        <source>the game would also have %1</source>
        <translation>в игре появилось бы ещё и %1</translation>
    </message>
    <message>
        <source>there is no kit &quot;%1&quot;</source>
        <translation>набора «%1» нет</translation>
    </message>
    <message>
        <source>%1 holds no %2 game. Choose the folder that has its project file, or its data folder.</source>
        <translation>В %1 нет игры %2. Выберите папку с файлом её проекта или её папку данных.</translation>
    </message>
    <message>
        <source>give the game&apos;s folder</source>
        <translation>укажите папку игры</translation>
    </message>
    <message>
        <source>It marks each result that involves one of these.</source>
        <translation>Помечает каждый результат, в котором участвует что-то из этого.</translation>
    </message>
    <message>
        <source>May touch</source>
        <translation>Может затронуть</translation>
    </message>
    <message>
        <source>Not simulated</source>
        <translation>Не моделируется</translation>
    </message>
    <message>
        <source>What the game does and this project does not. Make one a draft if it does not matter.</source>
        <translation>Что игра делает, а этот проект — нет. Сделайте запись черновиком, если она не важна.</translation>
    </message>
    <message>
        <source>Not simulated, and may change this: %1.</source>
        <translation>Не моделируется и может это изменить: %1.</translation>
    </message>
    <message>
        <source>not simulated: %1</source>
        <translation>не моделируется: %1</translation>
    </message>
    <message>
        <source>May touch every result</source>
        <translation>Может затронуть любой результат</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Сложность</translation>
    </message>
    <message>
        <source>All fights</source>
        <translation>Все бои</translation>
    </message>
    <message>
        <source>The selected one</source>
        <translation>Выбранный</translation>
    </message>
    <message>
        <source>Party…</source>
        <translation>Отряд…</translation>
    </message>
    <message>
        <source>Tune this fight…</source>
        <translation>Подобрать этот бой…</translation>
    </message>
    <message>
        <source>Lv %1</source>
        <translation>Ур. %1</translation>
    </message>
    <message>
        <source>Working it out: %1 of %2.</source>
        <translation>Идёт расчёт: %1 из %2.</translation>
    </message>
    <message>
        <source>It is in no other fight.</source>
        <translation>В других боях его нет.</translation>
    </message>
    <message>
        <source>These fights change with it: %1.</source>
        <translation>Вместе с ним изменятся бои: %1.</translation>
    </message>
    <message>
        <source>Use it in every fight</source>
        <translation>Поставить во все бои</translation>
    </message>
    <message>
        <source>Tick who fights on the first side, and drag them into order.</source>
        <translation>Отметьте, кто сражается за первую сторону, и перетащите их по порядку.</translation>
    </message>
    <message>
        <source>choose at least one member</source>
        <translation>выберите хотя бы одного участника</translation>
    </message>
    <message>
        <source>The party should win</source>
        <translation>Отряд должен побеждать в</translation>
    </message>
    <message>
        <source>By changing</source>
        <translation>Кого менять</translation>
    </message>
    <message>
        <source>Its stats</source>
        <translation>Характеристики</translation>
    </message>
    <message>
        <source>Open my %1 game</source>
        <translation>Открыть мою игру %1</translation>
    </message>
    <message>
        <source>Choose its folder, or drop it on this window.</source>
        <translation>Выберите её папку или перетащите её в это окно.</translation>
    </message>
    <message>
        <source>%1 is new, and has no picture yet; choose one in RPG Maker</source>
        <translation>%1 — новая запись, и у неё ещё нет картинки; выберите её в RPG Maker</translation>
    </message>
    <message>
        <source>there is no effect that uses it; clear it, or start from a copy of a record that deals damage</source>
        <translation>нет эффекта, который её использует; очистите её или начните с копии записи, наносящей урон</translation>
    </message>
    <message>
        <source>write attacker for a, and target for b</source>
        <translation>вместо a пишите attacker, а вместо b — target</translation>
    </message>
    <message>
        <source>%1 is new both here and in %2, and the two differ. To keep both, give this one the next free number; otherwise delete it</source>
        <translation>%1 — новая запись и здесь, и в %2, и они различаются. Чтобы сохранить обе, дайте этой следующий свободный номер; иначе удалите её</translation>
    </message>
    <message>
        <source>Print the tries and the cost to each level of an upgrade</source>
        <translation>Вывести попытки и затраты до каждого уровня улучшения</translation>
    </message>
    <message>
        <source>Fill an upgrade&apos;s ladder from a sheet</source>
        <translation>Заполнить заточку улучшения из электронной таблицы</translation>
    </message>
    <message>
        <source>Print each item&apos;s cheapest cost, and the loops that make money</source>
        <translation>Вывести наименьшую стоимость каждого предмета и прибыльные циклы</translation>
    </message>
    <message>
        <source>Print the odds and the power of random gear</source>
        <translation>Вывести шансы и мощь случайных вещей</translation>
    </message>
    <message>
        <source>Print the encounters of all areas</source>
        <translation>Вывести встречи всех областей</translation>
    </message>
    <message>
        <source>Fill areas and their encounters from a sheet</source>
        <translation>Заполнить области и их встречи из электронной таблицы</translation>
    </message>
    <message>
        <source>Currency or material</source>
        <translation>Валюта или материал</translation>
    </message>
    <message>
        <source>Sources and sinks</source>
        <translation>Источники и стоки</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Среднее</translation>
    </message>
    <message>
        <source>Another kind of player, for the table of milestones</source>
        <translation>Ещё один тип игрока для таблицы вех</translation>
    </message>
    <message>
        <source>A CSV file or a workbook, with a header</source>
        <translation>Файл CSV или книга Excel со строкой заголовков</translation>
    </message>
    <message>
        <source>These columns were not used: %1</source>
        <translation>Эти столбцы не использованы: %1</translation>
    </message>
    <message>
        <source>The upgrade&apos;s id</source>
        <translation>id улучшения</translation>
    </message>
    <message>
        <source>this upgrade has no ladder</source>
        <translation>у этого улучшения нет заточки</translation>
    </message>
    <message>
        <source>Paste a ladder</source>
        <translation>Вставить заточку</translation>
    </message>
    <message>
        <source>Paste encounters</source>
        <translation>Вставить встречи</translation>
    </message>
    <message>
        <source>An item or a recipe, to print its tree</source>
        <translation>Предмет или рецепт, дерево которого нужно вывести</translation>
    </message>
    <message>
        <source>The tree that buys least, in place of the cheapest</source>
        <translation>Дерево с наименьшими покупками вместо самого дешёвого</translation>
    </message>
    <message>
        <source>The random gear&apos;s id</source>
        <translation>id случайной вещи</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Минуты</translation>
    </message>
    <message>
        <source>%1: the balance</source>
        <translation>%1: баланс</translation>
    </message>
    <message>
        <source>%1, spent</source>
        <translation>%1, расход</translation>
    </message>
    <message>
        <source>%1: where it comes from and goes</source>
        <translation>%1: источники и стоки</translation>
    </message>
    <message>
        <source>Time to each milestone</source>
        <translation>Время до каждой вехи</translation>
    </message>
    <message>
        <source>Milestone</source>
        <translation>Веха</translation>
    </message>
    <message>
        <source>a currency&apos;s balance</source>
        <translation>баланс валюты</translation>
    </message>
    <message>
        <source>a currency&apos;s sources and sinks</source>
        <translation>источники и стоки валюты</translation>
    </message>
    <message>
        <source>the time to each milestone</source>
        <translation>время до каждой вехи</translation>
    </message>
    <message>
        <source>Random gear</source>
        <translation>Случайные вещи</translation>
    </message>
    <message>
        <source>the power of random gear</source>
        <translation>мощь случайных вещей</translation>
    </message>
    <message>
        <source>Mean power</source>
        <translation>Средняя мощь</translation>
    </message>
    <message>
        <source>Share of items</source>
        <translation>Доля предметов</translation>
    </message>
    <message>
        <source>not every player completes the set</source>
        <translation>не каждый игрок собирает набор</translation>
    </message>
    <message>
        <source>there is nothing to collect</source>
        <translation>собирать нечего</translation>
    </message>
    <message>
        <source>Mean tries for the set</source>
        <translation>Попыток на набор в среднем</translation>
    </message>
    <message>
        <source>Mean hours for the set</source>
        <translation>Часов на набор в среднем</translation>
    </message>
    <message>
        <source>Tries for the set, for a share of players</source>
        <translation>Попыток на набор для доли игроков</translation>
    </message>
    <message>
        <source>it takes too many openings to simulate</source>
        <translation>для моделирования нужно слишком много открытий</translation>
    </message>
    <message>
        <source>make %1</source>
        <translation>создать «%1»</translation>
    </message>
    <message>
        <source>buy %1</source>
        <translation>купить «%1»</translation>
    </message>
    <message>
        <source>sell %1</source>
        <translation>продать «%1»</translation>
    </message>
    <message>
        <source>How an item rolls its affixes, such as a magic or a rare one.</source>
        <translation>Как предмет, например магический или редкий, получает аффиксы.</translation>
    </message>
    <message>
        <source>Affix</source>
        <translation>Аффикс</translation>
    </message>
    <message>
        <source>A better tier of its group counts too.</source>
        <translation>Подходит и лучший тир той же группы.</translation>
    </message>
    <message>
        <source>Empty means any value.</source>
        <translation>Если пусто — любое значение.</translation>
    </message>
    <message>
        <source>The one that is studied here. A loot entry rolls its own item by the same rules.</source>
        <translation>Тот, что изучается здесь. Вариант добычи применяет те же правила к своему предмету.</translation>
    </message>
    <message>
        <source>Item level</source>
        <translation>Уровень предмета</translation>
    </message>
    <message>
        <source>It decides the tiers that can come. Empty means all, or in an area the enemy&apos;s level.</source>
        <translation>Определяет, какие тиры могут выпасть. Если пусто — все, а в области берётся уровень врага.</translation>
    </message>
    <message>
        <source>Fewest affixes</source>
        <translation>Мин. аффиксов</translation>
    </message>
    <message>
        <source>Most affixes</source>
        <translation>Макс. аффиксов</translation>
    </message>
    <message>
        <source>Each number in the range is as likely.</source>
        <translation>Все числа диапазона равновероятны.</translation>
    </message>
    <message>
        <source>Most prefixes</source>
        <translation>Макс. префиксов</translation>
    </message>
    <message>
        <source>Most suffixes</source>
        <translation>Макс. суффиксов</translation>
    </message>
    <message>
        <source>From these affixes</source>
        <translation>Из этих аффиксов</translation>
    </message>
    <message>
        <source>Empty means all that suit the item&apos;s kind.</source>
        <translation>Если пусто — все, что подходят виду предмета.</translation>
    </message>
    <message>
        <source>The wanted roll</source>
        <translation>Нужный ролл</translation>
    </message>
    <message>
        <source>The affixes that a player hopes to get together.</source>
        <translation>Аффиксы, которые игрок надеется получить вместе.</translation>
    </message>
    <message>
        <source>Worn by</source>
        <translation>Кто носит</translation>
    </message>
    <message>
        <source>Judged by the stat</source>
        <translation>По характеристике</translation>
    </message>
    <message>
        <source>With no stat or formula, each affix counts as a share of the best in its group.</source>
        <translation>Без характеристики и формулы каждый аффикс считается как доля от лучшего в своей группе.</translation>
    </message>
    <message>
        <source>Or by a formula</source>
        <translation>Или формула</translation>
    </message>
    <message>
        <source>It can read item and owner.</source>
        <translation>Ей доступны item и owner.</translation>
    </message>
    <message>
        <source>this item cannot roll it</source>
        <translation>на этом предмете он не выпадает</translation>
    </message>
    <message>
        <source>its group is wanted already, and an item has only one of a group</source>
        <translation>его группа уже есть среди нужных, а на предмете бывает только один аффикс из группы</translation>
    </message>
    <message>
        <source>choose who wears it</source>
        <translation>выберите, кто носит предмет</translation>
    </message>
    <message>
        <source>Affixes, as shares of the best</source>
        <translation>Аффиксы в долях от лучших</translation>
    </message>
    <message>
        <source>the item goes in no slot</source>
        <translation>предмет не подходит ни к одному слоту</translation>
    </message>
    <message>
        <source>the wearer does not have this stat</source>
        <translation>у владельца нет этой характеристики</translation>
    </message>
    <message>
        <source>no affix suits this item at this level</source>
        <translation>на этом уровне предмету не подходит ни один аффикс</translation>
    </message>
    <message>
        <source>Power that a share of items do not exceed</source>
        <translation>Предел мощи для доли предметов</translation>
    </message>
    <message>
        <source>Odds of the wanted roll</source>
        <translation>Шанс нужного ролла</translation>
    </message>
    <message>
        <source>Tries for a share of players</source>
        <translation>Попыток для доли игроков</translation>
    </message>
    <message>
        <source>Odds of an affix</source>
        <translation>Шанс аффикса</translation>
    </message>
    <message>
        <source>The wanted roll is 1 item in %1. Half of the players have it after %2, and nine in ten after %3.</source>
        <translation>Нужный ролл — 1 предмет из %1. Половине игроков хватает попыток: %2, девяти из десяти — %3.</translation>
    </message>
    <message>
        <source>The wanted roll cannot come.</source>
        <translation>Нужный ролл выпасть не может.</translation>
    </message>
    <message>
        <source>The wanted roll is too rare to have come up.</source>
        <translation>Нужный ролл слишком редок и ни разу не выпал.</translation>
    </message>
    <message>
        <source>%1: %2 on average. Eight items in ten lie between %3 and %4.</source>
        <translation>%1: в среднем %2. У восьми предметов из десяти — от %3 до %4.</translation>
    </message>
    <message>
        <source>prefix</source>
        <translation>префикс</translation>
    </message>
    <message>
        <source>suffix</source>
        <translation>суффикс</translation>
    </message>
    <message>
        <source>not every player gets the wanted roll</source>
        <translation>не каждый игрок получает нужный ролл</translation>
    </message>
    <message>
        <source>no roll is wanted</source>
        <translation>нужный ролл не задан</translation>
    </message>
    <message>
        <source>this table can fall in too many ways for a fight to follow</source>
        <translation>у этой таблицы слишком много исходов, чтобы учесть их в бою</translation>
    </message>
    <message>
        <source>%1 is one value; go through the plain dice instead</source>
        <translation>%1 — одно значение; перебирайте обычные кости</translation>
    </message>
    <message>
        <source>a die with one side would explode for ever</source>
        <translation>кость с одной гранью взрывалась бы бесконечно</translation>
    </message>
    <message>
        <source>the number must be from 0 to %1</source>
        <translation>число должно быть от 0 до %1</translation>
    </message>
    <message>
        <source>a range needs a step that is not 0, and has at most %1 numbers</source>
        <translation>у диапазона должен быть ненулевой шаг, а чисел в нём — не больше %1</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Валюта</translation>
    </message>
    <message>
        <source>Empty means the money.</source>
        <translation>Если пусто — деньги.</translation>
    </message>
    <message>
        <source>Also costs</source>
        <translation>Ещё стоит</translation>
    </message>
    <message>
        <source>Uses up</source>
        <translation>Расходует</translation>
    </message>
    <message>
        <source>Items that are part of the price.</source>
        <translation>Предметы, которые входят в цену.</translation>
    </message>
    <message>
        <source>Currencies</source>
        <translation>Валюты</translation>
    </message>
    <message>
        <source>Gold, gems, energy: whatever is earned and spent.</source>
        <translation>Золото, кристаллы, энергия — всё, что зарабатывают и тратят.</translation>
    </message>
    <message>
        <source>Recipes</source>
        <translation>Рецепты</translation>
    </message>
    <message>
        <source>Each turns some items and a fee into others.</source>
        <translation>Каждый за плату превращает одни предметы в другие.</translation>
    </message>
    <message>
        <source>Is the money</source>
        <translation>Это деньги</translation>
    </message>
    <message>
        <source>Every price and reward that names no currency is in this one.</source>
        <translation>В ней считаются все цены и награды, где валюта не указана.</translation>
    </message>
    <message>
        <source>Cap</source>
        <translation>Лимит</translation>
    </message>
    <message>
        <source>The most that can be held. Empty means no limit.</source>
        <translation>Сколько можно накопить. Если пусто — без ограничения.</translation>
    </message>
    <message>
        <source>Income</source>
        <translation>Доход</translation>
    </message>
    <message>
        <source>What comes by itself, each time that it is paid.</source>
        <translation>Сколько приходит само за одно начисление.</translation>
    </message>
    <message>
        <source>Paid every</source>
        <translation>Начисляется раз в</translation>
    </message>
    <message>
        <source>Empty means each second.</source>
        <translation>Если пусто — каждую секунду.</translation>
    </message>
    <message>
        <source>Daily reward</source>
        <translation>Награда за день</translation>
    </message>
    <message>
        <source>Given at each day&apos;s first login.</source>
        <translation>Выдаётся при первом входе за день.</translation>
    </message>
    <message>
        <source>Reward for each login</source>
        <translation>Награда за вход</translation>
    </message>
    <message>
        <source>Income while away</source>
        <translation>Офлайн-доход</translation>
    </message>
    <message>
        <source>A share of the usual. Empty means all.</source>
        <translation>Доля от обычного. Если пусто — весь.</translation>
    </message>
    <message>
        <source>While away, for up to</source>
        <translation>Офлайн не дольше</translation>
    </message>
    <message>
        <source>Rewards may pass the cap</source>
        <translation>Награды сверх лимита</translation>
    </message>
    <message>
        <source>The cap then stops only the income.</source>
        <translation>Тогда лимит останавливает только доход.</translation>
    </message>
    <message>
        <source>Worth in money</source>
        <translation>Курс в деньгах</translation>
    </message>
    <message>
        <source>For comparing prices in different currencies. Empty means 1.</source>
        <translation>Для сравнения цен в разных валютах. Если пусто — 1.</translation>
    </message>
    <message>
        <source>Each one held raises the income of</source>
        <translation>Единица повышает доход</translation>
    </message>
    <message>
        <source>By a share, such as 2%. For the points that a reset gives.</source>
        <translation>На долю, например 2%. Для очков, которые даёт сброс.</translation>
    </message>
    <message>
        <source>Makes</source>
        <translation>Создаёт</translation>
    </message>
    <message>
        <source>Made from</source>
        <translation>Материалы</translation>
    </message>
    <message>
        <source>Fee</source>
        <translation>Плата</translation>
    </message>
    <message>
        <source>Empty means always. A failure loses the fee and the materials.</source>
        <translation>Если пусто — всегда. При неудаче плата и материалы пропадают.</translation>
    </message>
    <message>
        <source>Time to make</source>
        <translation>Время создания</translation>
    </message>
    <message>
        <source>Gives currencies</source>
        <translation>Даёт валюты</translation>
    </message>
    <message>
        <source>For an exchange, or salvage.</source>
        <translation>Для обмена или разбора предметов.</translation>
    </message>
    <message>
        <source>no number is enough for every player</source>
        <translation>никакого числа попыток не хватит всем игрокам</translation>
    </message>
    <message>
        <source>Mean count in an opening</source>
        <translation>В среднем за открытие</translation>
    </message>
    <message>
        <source>Odds of exactly so many</source>
        <translation>Шанс ровно стольких</translation>
    </message>
    <message>
        <source>Odds of at least so many</source>
        <translation>Шанс хотя бы стольких</translation>
    </message>
    <message>
        <source>this ladder has the levels 0 to %1</source>
        <translation>у этой заточки уровни от 0 до %1</translation>
    </message>
    <message>
        <source>level %1 is never reached</source>
        <translation>уровень %1 недостижим</translation>
    </message>
    <message>
        <source>Mean cost</source>
        <translation>Средние затраты</translation>
    </message>
    <message>
        <source>Cost for a share of players</source>
        <translation>Затраты для доли игроков</translation>
    </message>
    <message>
        <source>Items broken, on average</source>
        <translation>Поломок в среднем</translation>
    </message>
    <message>
        <source>Time to gather</source>
        <translation>Время сбора</translation>
    </message>
    <message>
        <source>Cheapest cost</source>
        <translation>Мин. стоимость</translation>
    </message>
    <message>
        <source>Cost with materials</source>
        <translation>Стоимость с материалами</translation>
    </message>
    <message>
        <source>Profit</source>
        <translation>Прибыль</translation>
    </message>
    <message>
        <source>Affixes</source>
        <translation>Аффиксы</translation>
    </message>
    <message>
        <source>The prefixes and suffixes that random gear can roll, a row for each tier.</source>
        <translation>Префиксы и суффиксы случайных вещей, по строке на каждый тир.</translation>
    </message>
    <message>
        <source>Sells for</source>
        <translation>Цена продажи</translation>
    </message>
    <message>
        <source>What the player gets for it. Empty means a journey&apos;s share of its price.</source>
        <translation>Сколько за него получит игрок. Если пусто — доля цены, заданная в прокачке.</translation>
    </message>
    <message>
        <source>Cannot be bought</source>
        <translation>Нельзя купить</translation>
    </message>
    <message>
        <source>Its price is only what it is worth.</source>
        <translation>Цена лишь показывает его ценность.</translation>
    </message>
    <message>
        <source>Time to gather one</source>
        <translation>Время сбора штуки</translation>
    </message>
    <message>
        <source>Levels of upgrades</source>
        <translation>Уровни улучшений</translation>
    </message>
    <message>
        <source>How far a fitted upgrade is up its ladder. Empty means 0.</source>
        <translation>До какого уровня заточено установленное улучшение. Если пусто — 0.</translation>
    </message>
    <message>
        <source>Each with the value that it rolled.</source>
        <translation>Каждый с выпавшим значением.</translation>
    </message>
    <message>
        <source>Of a try at this level. Empty means always.</source>
        <translation>Для одной попытки взять этот уровень. Если пусто — всегда.</translation>
    </message>
    <message>
        <source>does nothing</source>
        <translation>ничего не меняет</translation>
    </message>
    <message>
        <source>drops a level</source>
        <translation>снимает уровень</translation>
    </message>
    <message>
        <source>drops to 0</source>
        <translation>сбрасывает до 0</translation>
    </message>
    <message>
        <source>breaks the item</source>
        <translation>ломает предмет</translation>
    </message>
    <message>
        <source>Of each try.</source>
        <translation>За каждую попытку.</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Эффект</translation>
    </message>
    <message>
        <source>How many times the upgrade&apos;s changes, modifiers and resists count. Empty means the level.</source>
        <translation>Сколько раз учитываются изменения, модификаторы и сопротивления улучшения. Если пусто — по уровню.</translation>
    </message>
    <message>
        <source>Odds rise by</source>
        <translation>Прирост шанса</translation>
    </message>
    <message>
        <source>What each failure in a row adds to the chance.</source>
        <translation>Сколько добавляет к шансу каждая неудача подряд.</translation>
    </message>
    <message>
        <source>This try in a row cannot fail: 3 means after two failures.</source>
        <translation>Эта по счёту попытка подряд всегда удачна: 3 — после двух неудач.</translation>
    </message>
    <message>
        <source>Failures that break</source>
        <translation>Доля поломок</translation>
    </message>
    <message>
        <source>The share of failures that break the item instead.</source>
        <translation>Доля неудач, которые вместо этого ломают предмет.</translation>
    </message>
    <message>
        <source>Also gives</source>
        <translation>Ещё даёт</translation>
    </message>
    <message>
        <source>Another upgrade, which acts from this level on.</source>
        <translation>Другое улучшение, которое действует с этого уровня.</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Заточка</translation>
    </message>
    <message>
        <source>Its levels from +1 up, each reached by a try that may fail.</source>
        <translation>Уровни от +1 и выше. Попытка взять каждый может не удаться.</translation>
    </message>
    <message>
        <source>Price of a new item</source>
        <translation>Цена нового предмета</translation>
    </message>
    <message>
        <source>Paid when a try on its ladder breaks the item, in that try&apos;s currency.</source>
        <translation>Платится, когда попытка заточки ломает предмет, в валюте этой попытки.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Группа</translation>
    </message>
    <message>
        <source>An item has at most one of a group, such as the tiers of one bonus.</source>
        <translation>На предмете не больше одного аффикса из группы, например из тиров одного бонуса.</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Тир</translation>
    </message>
    <message>
        <source>1 is the best.</source>
        <translation>1 — лучший.</translation>
    </message>
    <message>
        <source>From item level</source>
        <translation>С уровня предмета</translation>
    </message>
    <message>
        <source>The wearer&apos;s stat that it changes.</source>
        <translation>Характеристика владельца, которую он меняет.</translation>
    </message>
    <message>
        <source>Empty means that the value is always the same.</source>
        <translation>Если пусто — значение всегда одно и то же.</translation>
    </message>
    <message>
        <source>A number of the item itself, such as its damage.</source>
        <translation>Число самого предмета, например его урон.</translation>
    </message>
    <message>
        <source>Or the resist to</source>
        <translation>Или сопротивление</translation>
    </message>
    <message>
        <source>Or acts as</source>
        <translation>Или как улучшение</translation>
    </message>
    <message>
        <source>An upgrade, whose numbers count as many times as the value.</source>
        <translation>Улучшение, числа которого умножаются на выпавшее значение.</translation>
    </message>
    <message>
        <source>Up to item level</source>
        <translation>До уровня предмета</translation>
    </message>
    <message>
        <source>this ladder&apos;s pity has too many states for exact odds</source>
        <translation>у гарантии этой заточки слишком много состояний для точного расчёта шансов</translation>
    </message>
    <message>
        <source>this upgrade is not fitted, so its level does nothing</source>
        <translation>это улучшение не установлено, поэтому его уровень ни на что не влияет</translation>
    </message>
    <message>
        <source>this table can fall in too many ways for exact odds</source>
        <translation>у этой таблицы слишком много исходов для точного расчёта шансов</translation>
    </message>
    <message>
        <source>Entries from a table</source>
        <translation>Варианты из таблицы</translation>
    </message>
    <message>
        <source>Chests, drops, decks and banners, with their exact odds.</source>
        <translation>Сундуки, дроп, колоды и баннеры с точными шансами.</translation>
    </message>
    <message>
        <source>Or a currency</source>
        <translation>Или валюта</translation>
    </message>
    <message>
        <source>Or a chance of its own</source>
        <translation>Или свой шанс</translation>
    </message>
    <message>
        <source>It then drops by itself, whatever else the opening gives.</source>
        <translation>Тогда выпадает независимо от остальной добычи в этом открытии.</translation>
    </message>
    <message>
        <source>Count up to</source>
        <translation>Количество до</translation>
    </message>
    <message>
        <source>Each count in the range is as likely.</source>
        <translation>Любое количество из диапазона равновероятно.</translation>
    </message>
    <message>
        <source>What each try adds to its odds, until it comes.</source>
        <translation>Сколько добавляет к шансу каждая попытка, пока вариант не выпадет.</translation>
    </message>
    <message>
        <source>Rising from try</source>
        <translation>Растёт с попытки</translation>
    </message>
    <message>
        <source>The first try whose odds are raised. Empty means the second.</source>
        <translation>Первая попытка с повышенным шансом. Если пусто — вторая.</translation>
    </message>
    <message>
        <source>Featured item</source>
        <translation>Промо-предмет</translation>
    </message>
    <message>
        <source>A coin toss gives it in the entry&apos;s place. After a lost toss, the next is won.</source>
        <translation>Выпадает вместо варианта по броску монеты. После проигрыша следующий бросок выигрывает.</translation>
    </message>
    <message>
        <source>Empty means 50%.</source>
        <translation>Если пусто — 50%.</translation>
    </message>
    <message>
        <source>Rolled as</source>
        <translation>Аффиксы как у</translation>
    </message>
    <message>
        <source>The random gear that gives it affixes in a journey.</source>
        <translation>Случайная вещь, по правилам которой он получает аффиксы в прокачке.</translation>
    </message>
    <message>
        <source>Draws in an opening</source>
        <translation>Бросков за открытие</translation>
    </message>
    <message>
        <source>Empty means 1.</source>
        <translation>Если пусто — 1.</translation>
    </message>
    <message>
        <source>What is drawn</source>
        <translation>Выпавшее</translation>
    </message>
    <message>
        <source>can come again</source>
        <translation>может повториться</translation>
    </message>
    <message>
        <source>comes once an opening</source>
        <translation>не повторяется за открытие</translation>
    </message>
    <message>
        <source>leaves a deck, until the next opening</source>
        <translation>уходит из колоды до нового открытия</translation>
    </message>
    <message>
        <source>leaves a box, until that is empty</source>
        <translation>уходит из коробки, пока та не опустеет</translation>
    </message>
    <message>
        <source>An opening takes</source>
        <translation>Время открытия</translation>
    </message>
    <message>
        <source>For the time to gather an item, or to complete the set.</source>
        <translation>Для расчёта времени на сбор предмета или всего набора.</translation>
    </message>
    <message>
        <source>The set to collect</source>
        <translation>Собираемый набор</translation>
    </message>
    <message>
        <source>Empty means all that drops.</source>
        <translation>Если пусто — всё, что выпадает.</translation>
    </message>
    <message>
        <source>Each of its rows is one more entry.</source>
        <translation>Каждая её строка — ещё один вариант.</translation>
    </message>
    <message>
        <source>The name of a column, or a formula. Empty means equal chances.</source>
        <translation>Название столбца или формула. Если пусто — шансы равны.</translation>
    </message>
    <message>
        <source>The name of a column, for rows that each drop by themselves.</source>
        <translation>Название столбца, если каждая строка выпадает независимо.</translation>
    </message>
    <message>
        <source>The column that links to what drops. Empty means the row itself.</source>
        <translation>Столбец со ссылкой на то, что выпадает. Если пусто — сама строка.</translation>
    </message>
    <message>
        <source>A condition that picks the rows. Empty means all.</source>
        <translation>Условие, по которому отбираются строки. Если пусто — все.</translation>
    </message>
    <message>
        <source>an entry with a currency has no item or table</source>
        <translation>в варианте с валютой не может быть предмета или таблицы</translation>
    </message>
    <message>
        <source>only an entry with an item can be rolled</source>
        <translation>аффиксы бывают только у варианта с предметом</translation>
    </message>
    <message>
        <source>%1 has no chance from 0 to 100% here</source>
        <translation>у «%1» здесь нет шанса от 0 до 100%</translation>
    </message>
    <message>
        <source>%1 cannot be had: give it a price, a time to gather, or a recipe</source>
        <translation>«%1» негде взять: задайте цену, время сбора или рецепт</translation>
    </message>
    <message>
        <source>the block has more columns than the grid; copy its header with it</source>
        <translation>в блоке больше столбцов, чем в таблице; скопируйте его вместе с заголовками</translation>
    </message>
    <message>
        <source>%1: a value is needed here</source>
        <translation>%1: здесь нужно значение</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>строка %1</translation>
    </message>
    <message>
        <source>there are no cells to paste</source>
        <translation>нет ячеек для вставки</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could be two numbers; write it with no separator for thousands</source>
        <translation>«%1» можно прочесть как два разных числа; запишите его без разделителя тысяч</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a level or a range such as 3-5. A spreadsheet may have turned it into a date.</source>
        <translation>«%1» — не уровень и не диапазон вроде 3-5. Возможно, редактор таблиц превратил его в дату.</translation>
    </message>
    <message>
        <source>%1 has several named &quot;%2&quot;; write the id</source>
        <translation>в таблице «%1» несколько записей с названием «%2»; укажите id</translation>
    </message>
    <message>
        <source>One enemy, a group such as &quot;2 Rat, Wolf&quot;, or the name of a fight.</source>
        <translation>Один враг, группа вроде «2 Крыса, Волк» или название боя.</translation>
    </message>
    <message>
        <source>One level, or a range such as 3-5. Empty leaves the enemies their own.</source>
        <translation>Один уровень или диапазон, например 3-5. Если пусто — у врагов свои уровни.</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Медиана</translation>
    </message>
    <message>
        <source>Items broken</source>
        <translation>Поломки</translation>
    </message>
    <message>
        <source>Tries to reach each level</source>
        <translation>Попыток до каждого уровня</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Попытки</translation>
    </message>
    <message>
        <source>That is %1 on average.</source>
        <translation>В среднем это %1.</translation>
    </message>
    <message>
        <source>The set: %1.</source>
        <translation>Набор: %1.</translation>
    </message>
    <message>
        <source>cannot be had</source>
        <translation>негде взять</translation>
    </message>
    <message>
        <source>bought</source>
        <translation>покупка</translation>
    </message>
    <message>
        <source>gathered</source>
        <translation>сбор</translation>
    </message>
    <message>
        <source>drops from %1</source>
        <translation>выпадает из «%1»</translation>
    </message>
    <message>
        <source>recipe: %1</source>
        <translation>рецепт: %1</translation>
    </message>
    <message>
        <source>fee %1</source>
        <translation>плата %1</translation>
    </message>
    <message>
        <source>chance %1</source>
        <translation>шанс %1</translation>
    </message>
    <message>
        <source>costs %1</source>
        <translation>стоит %1</translation>
    </message>
    <message>
        <source>lacks %1</source>
        <translation>не хватает: %1</translation>
    </message>
    <message>
        <source>How</source>
        <translation>Способ</translation>
    </message>
    <message>
        <source>an activity with an area has no fight or route</source>
        <translation>у занятия с областью не может быть боя или маршрута</translation>
    </message>
    <message>
        <source>this area has no encounters</source>
        <translation>в этой области нет встреч</translation>
    </message>
    <message>
        <source>%1 takes no part in this journey</source>
        <translation>«%1» не участвует в этой прокачке</translation>
    </message>
    <message>
        <source>the times are kept for the first %1</source>
        <translation>время запоминается только для первых %1</translation>
    </message>
    <message>
        <source>the journey has no unlock named &quot;%1&quot;</source>
        <translation>в прокачке нет вехи «%1»</translation>
    </message>
    <message>
        <source>Earned</source>
        <translation>Получено</translation>
    </message>
    <message>
        <source>Spent</source>
        <translation>Потрачено</translation>
    </message>
    <message>
        <source>Left at the end</source>
        <translation>Остаток в конце</translation>
    </message>
    <message>
        <source>Lost to the cap</source>
        <translation>Сверх лимита</translation>
    </message>
    <message>
        <source>Times bought</source>
        <translation>Куплено раз</translation>
    </message>
    <message>
        <source>Owned at the end</source>
        <translation>Есть в конце</translation>
    </message>
    <message>
        <source>Seconds to buy</source>
        <translation>Секунд до покупки</translation>
    </message>
    <message>
        <source>Hours of play to buy</source>
        <translation>Часов игры до покупки</translation>
    </message>
    <message>
        <source>Days to buy</source>
        <translation>Дней до покупки</translation>
    </message>
    <message>
        <source>Seconds to unlock</source>
        <translation>Секунд до вехи</translation>
    </message>
    <message>
        <source>Hours of play to unlock</source>
        <translation>Часов игры до вехи</translation>
    </message>
    <message>
        <source>Days to unlock</source>
        <translation>Дней до вехи</translation>
    </message>
    <message>
        <source>Hours to reach an area</source>
        <translation>Часов до области</translation>
    </message>
    <message>
        <source>Level on reaching an area</source>
        <translation>Уровень на входе в область</translation>
    </message>
    <message>
        <source>Deaths in an area</source>
        <translation>Смертей в области</translation>
    </message>
    <message>
        <source>it is never reached: the journey ends after %1, because %2</source>
        <translation>это не достигается: прокачка заканчивается через %1, так как %2</translation>
    </message>
    <message>
        <source>%1 is a draft</source>
        <translation>«%1» — черновик</translation>
    </message>
    <message>
        <source>a currency that raises incomes cannot have an income of its own</source>
        <translation>у валюты, которая повышает доходы, не может быть своего дохода</translation>
    </message>
    <message>
        <source>it is a factor of at least 1: write 1.15 for 15% more</source>
        <translation>это множитель не меньше 1: для роста на 15% напишите 1.15</translation>
    </message>
    <message>
        <source>choose one purchase, ladder or recipe</source>
        <translation>выберите что-то одно: покупку, заточку или рецепт</translation>
    </message>
    <message>
        <source>these recipes have more than %1 steps</source>
        <translation>шагов в этих рецептах больше %1</translation>
    </message>
    <message>
        <source>only %1 of players</source>
        <translation>только %1 игроков</translation>
    </message>
    <message>
        <source>The player runs short of %1 for repairs.</source>
        <translation>Игроку не хватает на починку: %1.</translation>
    </message>
    <message>
        <source>%1 is needed, but no player gets any.</source>
        <translation>Ресурс «%1» нужен, но никто из игроков его не получает.</translation>
    </message>
    <message>
        <source>%1 piles up: nothing is spent, and %2 is left at the end.</source>
        <translation>Ресурс «%1» копится: трат нет, в конце остаётся %2.</translation>
    </message>
    <message>
        <source>%1 piles up: %2 of it is never spent, and %3 is left at the end.</source>
        <translation>Ресурс «%1» копится: %2 не тратится, в конце остаётся %3.</translation>
    </message>
    <message>
        <source>%1: %2 of what would come is lost to its cap.</source>
        <translation>%1: из-за лимита теряется %2 возможных поступлений.</translation>
    </message>
    <message>
        <source>Nobody makes %1.</source>
        <translation>Никто не пользуется рецептом «%1».</translation>
    </message>
    <message>
        <source>Nobody buys %1.</source>
        <translation>Никто не покупает «%1».</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>over</comment>
        <translation>Остаток</translation>
    </message>
    <message>
        <source>Purchase</source>
        <translation>Покупка</translation>
    </message>
    <message>
        <source>Reached after</source>
        <translation>Достигается через</translation>
    </message>
    <message>
        <source>it takes no time and pays for itself, so it would never end</source>
        <translation>оно не занимает времени и окупает себя, поэтому никогда не закончится</translation>
    </message>
    <message>
        <source>A virtual player who fights, levels, earns and spends for hours.</source>
        <translation>Виртуальный игрок, который часами сражается, растёт в уровне, зарабатывает и тратит.</translation>
    </message>
    <message>
        <source>Or an area</source>
        <translation>Или область</translation>
    </message>
    <message>
        <source>Each try is one of its encounters.</source>
        <translation>Каждая попытка — одна из её встреч.</translation>
    </message>
    <message>
        <source>XP for a kill</source>
        <translation>Опыт за убийство</translation>
    </message>
    <message>
        <source>Each try needs</source>
        <translation>На попытку нужно</translation>
    </message>
    <message>
        <source>Such as energy. Without it the player does something else, or waits.</source>
        <translation>Например, энергия. Без неё игрок занимается другим или ждёт.</translation>
    </message>
    <message>
        <source>A kill gives</source>
        <translation>Убийство даёт</translation>
    </message>
    <message>
        <source>A death also costs</source>
        <translation>Смерть ещё отнимает</translation>
    </message>
    <message>
        <source>Item level of drops</source>
        <translation>Уровень добычи</translation>
    </message>
    <message>
        <source>For random gear, in place of its own.</source>
        <translation>Для случайных вещей, вместо их собственного уровня предмета.</translation>
    </message>
    <message>
        <source>Has earned</source>
        <translation>Заработано</translation>
    </message>
    <message>
        <source>Or owns</source>
        <translation>Или куплено</translation>
    </message>
    <message>
        <source>Or has found</source>
        <translation>Или найдено</translation>
    </message>
    <message>
        <source>Starts at level</source>
        <translation>Начальный уровень</translation>
    </message>
    <message>
        <source>In place of the player&apos;s own, or the track&apos;s first.</source>
        <translation>Вместо уровня самого игрока или первого уровня шкалы.</translation>
    </message>
    <message>
        <source>The formula that gives the XP for a kill. It runs once for each track. Its steps named lost_… count as XP lost to a cap. Empty means the XP of the activity or the encounter.</source>
        <translation>Формула опыта за убийство. Считается один раз для каждой шкалы. Её шаги с именами lost_… учитываются как опыт, потерянный из-за лимита. Если пусто — опыт занятия или встречи.</translation>
    </message>
    <message>
        <source>Or lasts</source>
        <translation>Или длится</translation>
    </message>
    <message>
        <source>On the calendar, with the breaks. It takes the place of the time limit.</source>
        <translation>По календарю, с перерывами. Заменяет лимит времени.</translation>
    </message>
    <message>
        <source>Counted in</source>
        <translation>Единица времени</translation>
    </message>
    <message>
        <source>days</source>
        <translation>дн.</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>мин</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>с</translation>
    </message>
    <message>
        <source>Empty means without a break, and 0 for as long as there is something to do. It is rolled once for each player.</source>
        <translation>Если пусто — без перерывов, а 0 — пока есть чем заняться. Определяется один раз для каждого игрока.</translation>
    </message>
    <message>
        <source>Daily rewards</source>
        <translation>Ежедневные награды</translation>
    </message>
    <message>
        <source>One for each day&apos;s first login, and then from the top again.</source>
        <translation>По одной за первый вход каждого дня, затем список идёт сначала.</translation>
    </message>
    <message>
        <source>Or the stat</source>
        <translation>Или характеристика</translation>
    </message>
    <message>
        <source>Power is this stat, if it has no formula.</source>
        <translation>Если у мощи нет формулы, она равна этой характеристике.</translation>
    </message>
    <message>
        <source>Buys</source>
        <translation>Покупает</translation>
    </message>
    <message>
        <source>How the player chooses among purchases, ladders and recipes.</source>
        <translation>Как игрок выбирает среди покупок, заточек и рецептов.</translation>
    </message>
    <message>
        <source>the cheapest</source>
        <translation>самое дешёвое</translation>
    </message>
    <message>
        <source>the quickest to pay back</source>
        <translation>что быстрее окупится</translation>
    </message>
    <message>
        <source>in order</source>
        <translation>по порядку</translation>
    </message>
    <message>
        <source>From this list</source>
        <translation>Из этого списка</translation>
    </message>
    <message>
        <source>Empty means all the purchases.</source>
        <translation>Если пусто — все покупки.</translation>
    </message>
    <message>
        <source>Repairs are paid in</source>
        <translation>Валюта починки</translation>
    </message>
    <message>
        <source>A repair item restores</source>
        <translation>Предмет чинит на</translation>
    </message>
    <message>
        <source>Points of durability. Gear that names such an item then uses those up, in place of the price.</source>
        <translation>В единицах прочности. Снаряжение, у которого указан предмет для починки, тогда тратит его вместо денег.</translation>
    </message>
    <message>
        <source>Milestones. Each is marked on the time line when it is first reached.</source>
        <translation>Вехи. Каждая отмечается на оси времени, когда достигнута впервые.</translation>
    </message>
    <message>
        <source>a journey needs at least one track, or a currency</source>
        <translation>для прокачки нужна хотя бы одна шкала опыта или валюта</translation>
    </message>
    <message>
        <source>choose a reward rule, or give an activity or its encounters some XP</source>
        <translation>выберите правило награды или задайте опыт занятию либо его встречам</translation>
    </message>
    <message>
        <source>the track has no level %1</source>
        <translation>у шкалы нет уровня %1</translation>
    </message>
    <message>
        <source>a journey lasts at most 3,000 years</source>
        <translation>прокачка длится не больше 3000 лет</translation>
    </message>
    <message>
        <source>its time is up</source>
        <translation>её время вышло</translation>
    </message>
    <message>
        <source>, or the player cannot pay for any</source>
        <translation>, или игрок не может оплатить ни одно из них</translation>
    </message>
    <message>
        <source>The journey ends after %1, because %2.</source>
        <translation>Прокачка заканчивается через %1, так как %2.</translation>
    </message>
    <message>
        <source>The journey ends after %1 and %2 kills, because %3.</source>
        <translation>Прокачка заканчивается через %1, так как %3. Убийств: %2.</translation>
    </message>
    <message>
        <source>Login rewards</source>
        <translation>Награды за вход</translation>
    </message>
    <message>
        <source>From purchases</source>
        <translation>От покупок</translation>
    </message>
    <message>
        <source>Purchases</source>
        <translation>Покупки</translation>
    </message>
    <message>
        <source>Resets</source>
        <translation>Сбросы</translation>
    </message>
    <message>
        <source>What can be bought again and again: generators, training, pulls and resets.</source>
        <translation>То, что можно покупать снова и снова: генераторы, тренировки, крутки и сбросы.</translation>
    </message>
    <message>
        <source>Price growth</source>
        <translation>Рост цены</translation>
    </message>
    <message>
        <source>A factor for each one owned, such as 1.15. Empty means that it stays.</source>
        <translation>Множитель за каждую имеющуюся штуку, например 1.15. Если пусто — цена не растёт.</translation>
    </message>
    <message>
        <source>How many can be owned. Empty means no limit.</source>
        <translation>Сколько штук можно иметь. Если пусто — без ограничения.</translation>
    </message>
    <message>
        <source>Adds to the income of</source>
        <translation>Прибавка к доходу</translation>
    </message>
    <message>
        <source>For each one owned, each time that income is paid.</source>
        <translation>За каждую имеющуюся штуку, при каждом начислении дохода.</translation>
    </message>
    <message>
        <source>Raises the income of</source>
        <translation>Повышает доход</translation>
    </message>
    <message>
        <source>By a share for each one owned: 100% doubles it.</source>
        <translation>На долю за каждую имеющуюся штуку: 100% удваивает доход.</translation>
    </message>
    <message>
        <source>Raises only what comes from</source>
        <translation>Только доход от</translation>
    </message>
    <message>
        <source>Empty means all.</source>
        <translation>Если пусто — все.</translation>
    </message>
    <message>
        <source>The shares multiply</source>
        <translation>Доли умножаются</translation>
    </message>
    <message>
        <source>Two of 100% then give four times as much, and not three.</source>
        <translation>Тогда две по 100% дают вчетверо больше, а не втрое.</translation>
    </message>
    <message>
        <source>Adds to the cap of</source>
        <translation>Прибавка к лимиту</translation>
    </message>
    <message>
        <source>Gives at once</source>
        <translation>Даёт сразу</translation>
    </message>
    <message>
        <source>Such as energy for gems, or the points of a reset.</source>
        <translation>Например, энергию за кристаллы или очки за сброс.</translation>
    </message>
    <message>
        <source>Gives items</source>
        <translation>Даёт предметы</translation>
    </message>
    <message>
        <source>Opens loot</source>
        <translation>Открывает добычу</translation>
    </message>
    <message>
        <source>Needs to own</source>
        <translation>Нужно иметь</translation>
    </message>
    <message>
        <source>To buy</source>
        <translation>Для покупки</translation>
    </message>
    <message>
        <source>Price step</source>
        <translation>Шаг цены</translation>
    </message>
    <message>
        <source>An amount that is added for each one owned, before the factor.</source>
        <translation>Прибавляется за каждую имеющуюся штуку, до умножения.</translation>
    </message>
    <message>
        <source>The price is rounded</source>
        <translation>Округление цены</translation>
    </message>
    <message>
        <source>to the nearest</source>
        <translation>до ближайшего</translation>
    </message>
    <message>
        <source>Owned at the start</source>
        <translation>Есть в начале</translation>
    </message>
    <message>
        <source>Buying it puts these back to their start. Its own effects stay.</source>
        <translation>Покупка возвращает их к начальным значениям. Её собственные эффекты остаются.</translation>
    </message>
    <message>
        <source>It resets</source>
        <translation>Сбрасывает</translation>
    </message>
    <message>
        <source>Or a ladder</source>
        <translation>Или заточка</translation>
    </message>
    <message>
        <source>Or a recipe</source>
        <translation>Или рецепт</translation>
    </message>
    <message>
        <source>Up to</source>
        <translation>До</translation>
    </message>
    <message>
        <source>How many to own or make, or the level to reach. Empty means no limit.</source>
        <translation>Сколько иметь или создать либо какого уровня достичь. Если пусто — без ограничения.</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Враги</translation>
    </message>
    <message>
        <source>One, or a group: Wolf, 2 Rat.</source>
        <translation>Один или группа: Волк, 2 Крыса.</translation>
    </message>
    <message>
        <source>Or a fight</source>
        <translation>Или бой</translation>
    </message>
    <message>
        <source>From level</source>
        <translation>С уровня</translation>
    </message>
    <message>
        <source>Empty leaves the enemies their own levels.</source>
        <translation>Если пусто — у врагов свои уровни.</translation>
    </message>
    <message>
        <source>To level</source>
        <translation>До уровня</translation>
    </message>
    <message>
        <source>Each level in the range is as likely.</source>
        <translation>Все уровни диапазона равновероятны.</translation>
    </message>
    <message>
        <source>XP</source>
        <translation>Опыт</translation>
    </message>
    <message>
        <source>For a win. It can read activity.level.</source>
        <translation>За победу. Можно использовать activity.level.</translation>
    </message>
    <message>
        <source>In place of the activity&apos;s.</source>
        <translation>Вместо добычи занятия.</translation>
    </message>
    <message>
        <source>Its enemies take the place of that fight&apos;s. Empty means the first fight.</source>
        <translation>Враги области заменяют врагов этого боя. Если пусто — первый бой.</translation>
    </message>
    <message>
        <source>choose its enemies, or a fight</source>
        <translation>выберите врагов или бой</translation>
    </message>
    <message>
        <source>nothing in this journey uses up %1, so it is not kept; count what is found instead</source>
        <translation>в этой прокачке «%1» ни на что не тратится и потому не хранится; считайте найденное</translation>
    </message>
    <message>
        <source>it is bought without end; give it a limit, or a price that grows</source>
        <translation>это покупается бесконечно; задайте лимит или растущую цену</translation>
    </message>
    <message>
        <source>%1 grows beyond the range of numbers</source>
        <translation>«%1» вырастает за пределы диапазона чисел</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 мин</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 ч</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 сут</translation>
    </message>
    <message>
        <source>Journey through them…</source>
        <translation>Прокачка по ним…</translation>
    </message>
    <message>
        <source>Double-click an enemy or a fight to add it to the selected area. Or paste rows of area, enemy or group, levels and chance.</source>
        <translation>Дважды щёлкните врага или бой, чтобы добавить в выбранную область. Или вставьте строки: область, враг или группа, уровни, частота.</translation>
    </message>
    <message>
        <source>A journey through the areas</source>
        <translation>Прокачка по областям</translation>
    </message>
    <message>
        <source>Through the areas</source>
        <translation>По областям</translation>
    </message>
    <message>
        <source>A journey needs an area, and a character to be the player.</source>
        <translation>Для прокачки нужны область и персонаж на роль игрока.</translation>
    </message>
    <message>
        <source>Add a kind of player, to see what is earned and bought.</source>
        <translation>Добавьте тип игрока, чтобы увидеть доходы и покупки.</translation>
    </message>
    <message>
        <source>Economy</source>
        <translation>Экономика</translation>
    </message>
    <message>
        <source>Kind of player…</source>
        <translation>Тип игрока…</translation>
    </message>
    <message>
        <source>Nothing is earned or spent: give a currency an income, or an activity a reward.</source>
        <translation>Нет ни доходов, ни трат: задайте доход валюте или награду занятию.</translation>
    </message>
    <message>
        <source>A kind of player</source>
        <translation>Тип игрока</translation>
    </message>
    <message>
        <source>With 0 hours, a session lasts while there is something to do. The journey&apos;s form has the rest.</source>
        <translation>При 0 часов сессия длится, пока есть чем заняться. Остальное — в форме прокачки.</translation>
    </message>
    <message>
        <source>Add a level</source>
        <translation>Добавить уровень</translation>
    </message>
    <message>
        <source>Each row is the try for that level. The results count from level 0, and a cost&apos;s first column is its mean.</source>
        <translation>Строка — попытка взять этот уровень. Итоги считаются с уровня 0; первый столбец затрат — среднее.</translation>
    </message>
    <message>
        <source>This upgrade has no levels. Add one, or paste your table with its header.</source>
        <translation>У этого улучшения нет уровней. Добавьте уровень или вставьте свою таблицу с заголовками.</translation>
    </message>
    <message>
        <source>Remove the row</source>
        <translation>Удалить строку</translation>
    </message>
    <message>
        <source>Select a row first.</source>
        <translation>Сначала выберите строку.</translation>
    </message>
    <message>
        <source>Loops that make money</source>
        <translation>Прибыльные циклы</translation>
    </message>
    <message>
        <source>The cheapest way</source>
        <translation>Дешевле всего</translation>
    </message>
    <message>
        <source>By gathering</source>
        <translation>Через сбор</translation>
    </message>
    <message>
        <source>Select an item to see what it is made from.</source>
        <translation>Выберите предмет, чтобы увидеть, из чего он делается.</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Дерево</translation>
    </message>
    <message>
        <source>Where an item is added</source>
        <translation>Куда добавляется предмет</translation>
    </message>
    <message>
        <source>Add to what it makes</source>
        <translation>Добавлять в результат</translation>
    </message>
    <message>
        <source>Add to its materials</source>
        <translation>Добавлять в материалы</translation>
    </message>
    <message>
        <source>Double-click an item to add one of it. The form on the right has the counts and the fee. Click a box to open its item.</source>
        <translation>Дважды щёлкните предмет, чтобы добавить одну штуку. Количество и плата — в форме справа. Щёлкните блок, чтобы открыть его предмет.</translation>
    </message>
    <message>
        <source>An item&apos;s form has its price, and under More settings what it sells for and the time to gather it.</source>
        <translation>Цена задаётся в форме предмета, а цена продажи и время сбора — там же, в разделе «Ещё настройки».</translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation>Роллы</translation>
    </message>
    <message>
        <source>Tick the affixes that a player hopes to get together.</source>
        <translation>Отметьте аффиксы, которые игрок надеется получить вместе.</translation>
    </message>
    <message>
        <source>Add a record to Random gear, to see how an item rolls these affixes.</source>
        <translation>Добавьте запись в «Случайные вещи», чтобы увидеть, как эти аффиксы выпадают на предмете.</translation>
    </message>
    <message>
        <source>From a table…</source>
        <translation>Из таблицы…</translation>
    </message>
    <message>
        <source>What drops</source>
        <translation>Что выпадает</translation>
    </message>
    <message>
        <source>That column is</source>
        <translation>Этот столбец —</translation>
    </message>
    <message>
        <source>a weight: one row is drawn</source>
        <translation>вес: выбирается одна строка</translation>
    </message>
    <message>
        <source>a chance: each row drops by itself</source>
        <translation>шанс: строки выпадают независимо</translation>
    </message>
    <message>
        <source>the row itself</source>
        <translation>сама строка</translation>
    </message>
    <message>
        <source>the same for all</source>
        <translation>у всех одинаковая</translation>
    </message>
    <message>
        <source>Dice count as their mean, and a ladder as its top level. Double-click an item to open it.</source>
        <translation>Кости считаются по среднему, заточка — по высшему уровню. Дважды щёлкните предмет, чтобы открыть его.</translation>
    </message>
    <message>
        <source>A loop gains %1 each time round: %2. It costs %3 and brings %4.</source>
        <translation>Цикл даёт %1 за каждый круг: %2. Он стоит %3 и приносит %4.</translation>
    </message>
    <message>
        <source>%1 is the money already; untick it there first</source>
        <translation>деньги — уже %1; сначала снимите отметку там</translation>
    </message>
    <message>
        <source>On failure</source>
        <translation>При неудаче</translation>
    </message>
    <message>
        <source>Empty means 1, or 0.1 for a range in tenths.</source>
        <translation>Пусто — 1, а для диапазона в десятых — 0.1.</translation>
    </message>
    <message>
        <source>Or the item&apos;s field</source>
        <translation>Или поле предмета</translation>
    </message>
    <message>
        <source>Chance to win the toss</source>
        <translation>Шанс выиграть жребий</translation>
    </message>
    <message>
        <source>In a deck or a box, an entry&apos;s weight is the number of its copies.</source>
        <translation>В колоде или коробке вес записи — это число её копий.</translation>
    </message>
    <message>
        <source>The name of a column. Empty means 1.</source>
        <translation>Название столбца. Пусто — 1.</translation>
    </message>
    <message>
        <source>at least one entry needs a weight above 0</source>
        <translation>хотя бы у одной записи вес должен быть больше 0</translation>
    </message>
    <message>
        <source>in a deck or a box, each entry&apos;s weight is the whole number of its copies</source>
        <translation>в колоде или коробке вес каждой записи — целое число её копий</translation>
    </message>
    <message>
        <source>%1 needs a number of 0 or more here</source>
        <translation>у %1 здесь должно быть число не меньше 0</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds the same as an earlier column</source>
        <translation>«%1» содержит то же, что один из предыдущих столбцов</translation>
    </message>
    <message>
        <source>the sheet has no column &quot;%1&quot;</source>
        <translation>на листе нет столбца «%1»</translation>
    </message>
    <message>
        <source>level %1 should come here. Each row has the level that its try reaches, from 1 up.</source>
        <translation>здесь ожидается уровень %1. В каждой строке стоит уровень, на который ведёт попытка, начиная с 1.</translation>
    </message>
    <message>
        <source>Chance to break</source>
        <translation>Шанс поломки</translation>
    </message>
    <message>
        <source>with the chance of success, it must come to at most 100%</source>
        <translation>вместе с шансом успеха должно получиться не больше 100%</translation>
    </message>
    <message>
        <source>The set of %1 things is never complete.</source>
        <translation>Набор (вещей: %1) собрать невозможно.</translation>
    </message>
    <message>
        <source>The set of %1 things takes %2 openings on average. Half of the players need %3, and nine in ten %4.</source>
        <translation>Набор (вещей: %1) требует в среднем открытий: %2. Половине игроков нужно %3, девяти из десяти — %4.</translation>
    </message>
    <message>
        <source>its materials are not shown</source>
        <translation>материалы не показаны</translation>
    </message>
    <message>
        <source>A reward rule reads it as activity.xp.</source>
        <translation>Правило награды читает его как activity.xp.</translation>
    </message>
    <message>
        <source>What the first one costs.</source>
        <translation>Сколько стоит первая.</translation>
    </message>
    <message>
        <source>Rules from the fight</source>
        <translation>Правила из боя</translation>
    </message>
    <message>
        <source>A journey</source>
        <translation>Прокачка</translation>
    </message>
    <message>
        <source>Own chance</source>
        <translation>Свой шанс</translation>
    </message>
    <message>
        <source>Guarantee</source>
        <translation>Гарант</translation>
    </message>
    <message>
        <source>Drag items, currencies or other tables in. Double-click a number to change it. An entry&apos;s card on the right has rising odds and more.</source>
        <translation>Перетащите сюда предметы, валюты или другие таблицы. Двойной щелчок по числу меняет его. Растущие шансы и прочее — в карточке записи справа.</translation>
    </message>
    <message>
        <source>Tries for %1</source>
        <translation>Попыток: %1</translation>
    </message>
    <message>
        <source>Each batch</source>
        <translation>Каждая партия</translation>
    </message>
    <message>
        <source>List what looks unintended in the design</source>
        <translation>Показать, что в игре похоже на недосмотр</translation>
    </message>
    <message>
        <source>Print the reference of fields, effects, functions or results</source>
        <translation>Вывести справочник полей, эффектов, функций или результатов</translation>
    </message>
    <message>
        <source>List the accepted ones too</source>
        <translation>Показать и принятые</translation>
    </message>
    <message>
        <source>Accept this record&apos;s findings as intended</source>
        <translation>Принять находки этой записи: так задумано</translation>
    </message>
    <message>
        <source>Take that back</source>
        <translation>Вернуть принятые находки</translation>
    </message>
    <message>
        <source>Make the fix that this record&apos;s finding offers, as one undo step</source>
        <translation>Внести исправление из находки этой записи (отменяется одним шагом)</translation>
    </message>
    <message>
        <source>Only the findings of this kind, as the list spells it</source>
        <translation>Только находки этого вида (пишется как в списке)</translation>
    </message>
    <message>
        <source>give only one of --accept, --reopen and --fix, and neither --set nor --baseline with it</source>
        <translation>укажите только одно из --accept, --reopen и --fix, причём без --set и --baseline</translation>
    </message>
    <message>
        <source>%1 has no finding</source>
        <translation>%1: находок нет</translation>
    </message>
    <message>
        <source>%1 has no finding that offers a fix</source>
        <translation>%1: нет находок с готовым исправлением</translation>
    </message>
    <message>
        <source>Reopen a finding</source>
        <translation>Вернуть находку</translation>
    </message>
    <message>
        <source>Accept a finding</source>
        <translation>Принять находку</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Обзор</translation>
    </message>
    <message>
        <source>More room for the tabs</source>
        <translation>Больше места вкладкам</translation>
    </message>
    <message>
        <source>More room for the table</source>
        <translation>Больше места таблице</translation>
    </message>
    <message>
        <source>The overview lists what looks unintended in your game, over its charts. Both follow your edits.</source>
        <translation>В обзоре видно, что в игре похоже на недосмотр, а ниже идут графики. Всё обновляется вслед за правками.</translation>
    </message>
    <message>
        <source>Goals test your design after each edit. Drag a slider to try a value: a dashed line in the charts shows how things were before.</source>
        <translation>Цели проверяют ваш замысел после каждой правки. Двигайте ползунок, чтобы попробовать другое значение: пунктир на графиках покажет, как было раньше.</translation>
    </message>
    <message>
        <source>These are your game&apos;s tables. Type or paste in one as in a spreadsheet, and right-click a number to chart it or tune it. Every change is saved at once, Ctrl+E writes your game&apos;s files, and F1 opens the manual.</source>
        <translation>Это таблицы вашей игры. Вводите и вставляйте данные, как в электронной таблице. Щёлкните число правой кнопкой, чтобы построить график или подобрать значение. Правки сохраняются сразу, Ctrl+E записывает файлы игры, F1 открывает руководство.</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>запись из таблицы «%1»</translation>
    </message>
    <message>
        <source>number or formula</source>
        <translation>число или формула</translation>
    </message>
    <message>
        <source>list: %1</source>
        <translation>список: %1</translation>
    </message>
    <message>
        <source>by name: %1</source>
        <translation>по имени: %1</translation>
    </message>
    <message>
        <source>for each of %1: %2</source>
        <translation>для каждой записи таблицы «%1»: %2</translation>
    </message>
    <message>
        <source>any value</source>
        <translation>любое значение</translation>
    </message>
    <message>
        <source>By default %1.</source>
        <translation>По умолчанию %1.</translation>
    </message>
    <message>
        <source>Each table&apos;s fields, by their names in the window and their ids in formulas and files. Every record has these:</source>
        <translation>Поля всех таблиц: их названия в окне и id в формулах и файлах. Эти поля есть у каждой записи:</translation>
    </message>
    <message>
        <source>What an ability, an item, a status or a trigger can do. Every effect has these fields:</source>
        <translation>Что может делать способность, предмет, статус или триггер. Эти поля есть у каждого эффекта:</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Функции</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Функция</translation>
    </message>
    <message>
        <source>What is worked out for a record. A formula reads one after the record&apos;s path, as in `fights.duel.win_rate`.</source>
        <translation>Что вычисляется для записи. В формуле результат пишется после пути к записи, например `fights.duel.win_rate`.</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>Участник</translation>
    </message>
    <message>
        <source>Later wave</source>
        <translation>Новая волна</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Сторона</translation>
    </message>
    <message>
        <source>%1 wins at most %2</source>
        <translation>%1: не больше %2 побед</translation>
    </message>
    <message>
        <source>Tune %1 for a win rate of %2</source>
        <translation>Подобрать числа «%1» под долю побед %2</translation>
    </message>
    <message>
        <source>%1 wins %2 of its fights against its %3 rivals, and the next, %4, wins %5.</source>
        <translation>«%1» выигрывает %2 боёв с соперниками (их %3), а «%4» на следующем месте — %5.</translation>
    </message>
    <message>
        <source>Win rate against all the others</source>
        <translation>Доля побед против всех остальных</translation>
    </message>
    <message>
        <source>%1 at level %2</source>
        <translation>%1 на уровне %2</translation>
    </message>
    <message>
        <source>%1 is far harder than the rest of %2: %3 wins %4 against it, and %5 against a typical encounter.</source>
        <translation>Встреча «%1» намного труднее остальных в области «%2». %3: доля побед здесь %4, а в обычной встрече — %5.</translation>
    </message>
    <message>
        <source>Win rate of %1</source>
        <translation>Доля побед: %1</translation>
    </message>
    <message>
        <source>A loop that makes money</source>
        <translation>Прибыльный цикл</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>Нельзя победить</translation>
    </message>
    <message>
        <source>A wall</source>
        <translation>Стена</translation>
    </message>
    <message>
        <source>A spike</source>
        <translation>Скачок</translation>
    </message>
    <message>
        <source>Far above the field</source>
        <translation>Намного сильнее прочих</translation>
    </message>
    <message>
        <source>Worse than something cheaper</source>
        <translation>Хуже более дешёвого</translation>
    </message>
    <message>
        <source>An odd price</source>
        <translation>Странная цена</translation>
    </message>
    <message>
        <source>Cannot be lost</source>
        <translation>Нельзя проиграть</translation>
    </message>
    <message>
        <source>Cannot be had</source>
        <translation>Нельзя получить</translation>
    </message>
    <message>
        <source>Never used</source>
        <translation>Не используется</translation>
    </message>
    <message>
        <source>Changes nothing</source>
        <translation>Ни на что не влияет</translation>
    </message>
    <message>
        <source>Not checked, because of a problem: %1.</source>
        <translation>Не проверено из-за проблемы: %1.</translation>
    </message>
    <message>
        <source>Let %1 sell for %2</source>
        <translation>Продавать «%1» за %2</translation>
    </message>
    <message>
        <source>Once round the loop</source>
        <translation>За один круг</translation>
    </message>
    <message>
        <source>It costs</source>
        <translation>Затраты</translation>
    </message>
    <message>
        <source>It brings</source>
        <translation>Выручка</translation>
    </message>
    <message>
        <source>%1: %2 for the price</source>
        <translation>%1: %2 и цена</translation>
    </message>
    <message>
        <source>The others</source>
        <translation>Остальные</translation>
    </message>
    <message>
        <source>%1 changes no result, since no rule reads it; it comes from %2.</source>
        <translation>Характеристика «%1» ни на что не влияет: её не читает ни одно правило. Откуда она берётся: %2.</translation>
    </message>
    <message>
        <source>%1 changes no result, since only unused stats read it; it comes from %2.</source>
        <translation>Характеристика «%1» ни на что не влияет: её читают только неиспользуемые характеристики. Откуда она берётся: %2.</translation>
    </message>
    <message>
        <source>The journey &quot;%1&quot; meets a wall at %2</source>
        <translation>Прокачка «%1» упирается в стену: %2</translation>
    </message>
    <message>
        <source>In the journey &quot;%1&quot;, %2</source>
        <translation>Прокачка «%1». %2</translation>
    </message>
    <message>
        <source>%1 is %2 at level %3, between %4 and %5 at the levels beside it.</source>
        <translation>%1 — на уровне %3 значение %2, а на соседних %4 и %5.</translation>
    </message>
    <message>
        <source>Set it to %1</source>
        <translation>Поставить %1</translation>
    </message>
    <message>
        <source>in %1 runs</source>
        <translation>ни в одном прогоне из %1</translation>
    </message>
    <message>
        <source>however it goes</source>
        <translation>ни при каком раскладе</translation>
    </message>
    <message>
        <source>but for a chance below %1</source>
        <translation>почти никогда (шанс ниже %1)</translation>
    </message>
    <message>
        <source>%1, even at level %2 in the same gear,</source>
        <translation>%1 (даже на уровне %2 в том же снаряжении)</translation>
    </message>
    <message>
        <source>%1 is never won %2: it mostly ends in a draw, with the opponents at %3 of their health.</source>
        <translation>%1: победы не бывает %2. Чаще всего выходит ничья, а у противников остаётся %3 здоровья.</translation>
    </message>
    <message>
        <source>%1 is never won %2: the opponents end with %3 of their health.</source>
        <translation>%1: победы не бывает %2. У противников остаётся %3 здоровья.</translation>
    </message>
    <message>
        <source>%1 is never lost %2: %3 ends with %4 of its health.</source>
        <translation>%1: поражения не бывает %2. У стороны «%3» остаётся %4 здоровья.</translation>
    </message>
    <message>
        <source>%1 %2 against %3</source>
        <translation>%1 %2 против %3</translation>
    </message>
    <message>
        <source>%1 costs %2, but %3 is better for %4: %5.</source>
        <translation>Предмет «%1» стоит %2, но «%3» за %4 лучше: %5.</translation>
    </message>
    <message>
        <source>%1 costs only %2, and is better than the dearer %3.</source>
        <translation>Предмет «%1» стоит всего %2, но он лучше более дорогих: %3.</translation>
    </message>
    <message>
        <source>Set the price to %1</source>
        <translation>Поставить цену %1</translation>
    </message>
    <message>
        <source>%1 costs %2, but with %3 at %4 the other prices of its kind suggest only about %5.</source>
        <translation>Предмет «%1» стоит %2, но, судя по другим ценам этого вида, должен стоить лишь около %5 (%3: %4).</translation>
    </message>
    <message>
        <source>%1 costs only %2, but with %3 at %4 the other prices of its kind suggest about %5.</source>
        <translation>Предмет «%1» стоит всего %2, но, судя по другим ценам этого вида, должен стоить около %5 (%3: %4).</translation>
    </message>
    <message>
        <source>%1 cannot be had: its recipe needs %2, which cannot be had either.</source>
        <translation>Предмет «%1» нельзя получить: по рецепту нужен предмет «%2», который тоже негде взять.</translation>
    </message>
    <message>
        <source>%1 is needed for %2, but nothing sells, drops, gives or makes it.</source>
        <translation>Предмет «%1» нужен для «%2», но он не продаётся, не выпадает, не выдаётся и не создаётся.</translation>
    </message>
    <message>
        <source>%1 cannot be had: nothing sells, drops, gives or makes it, and nobody carries it.</source>
        <translation>Предмет «%1» нельзя получить: он не продаётся, не выпадает, не выдаётся, не создаётся, и его ни у кого нет.</translation>
    </message>
    <message>
        <source>Ways to get each item</source>
        <translation>Сколько способов получить предмет</translation>
    </message>
    <message>
        <source>Nobody can use %1: no character, class, item, perk or status has it.</source>
        <translation>Способность «%1» никому не доступна: её нет ни у одного персонажа, класса, предмета, перка или статуса.</translation>
    </message>
    <message>
        <source>Places that give or use each ability</source>
        <translation>Сколько мест даёт или использует способность</translation>
    </message>
    <message>
        <source>Uses in a fight, by %1</source>
        <translation>Применений за бой: %1</translation>
    </message>
    <message>
        <source>%1 is never chosen by those who have it (%2), in any run of their fights.</source>
        <translation>Владельцы способности «%1» (%2) не выбирают её ни в одном прогоне своих боёв.</translation>
    </message>
    <message>
        <source>Numbers, text and conditions</source>
        <translation>Числа, текст и условия</translation>
    </message>
    <message>
        <source>`a` or `b`. More pairs may come first: `if(c1, a, c2, b, otherwise)`.</source>
        <translation>`a` или `b`. Пар может быть несколько: `if(c1, a, c2, b, otherwise)`.</translation>
    </message>
    <message>
        <source>`y` if `x` is empty; whether it is. A list or a map with no entries is empty.</source>
        <translation>`y`, если `x` пусто; пусто ли оно. Список или словарь без элементов считается пустым.</translation>
    </message>
    <message>
        <source>`x` held within the limits</source>
        <translation>`x`, ограниченное пределами</translation>
    </message>
    <message>
        <source>A whole number, or with a second argument, that many decimals, by the number as it is written: `floor(4.35, 2)` is 4.35. Halves round away from zero.</source>
        <translation>Целое число, а со вторым аргументом — столько знаков после запятой. Число берётся так, как записано: `floor(4.35, 2)` равно 4.35. Половины округляются от нуля.</translation>
    </message>
    <message>
        <source>As a spreadsheet rounds: by 15 digits, and down is towards zero</source>
        <translation>Округление как в электронной таблице: по 15 цифрам, а «вниз» значит к нулю</translation>
    </message>
    <message>
        <source>A multiple of the step; `x` to 15 digits</source>
        <translation>Число, кратное шагу; `x` с точностью до 15 цифр</translation>
    </message>
    <message>
        <source>The size, the sign, the root, and powers and logarithms. With no base, the logarithm is natural.</source>
        <translation>Модуль, знак, корень, степени и логарифмы. Без основания логарифм натуральный.</translation>
    </message>
    <message>
        <source>Trigonometry, in radians</source>
        <translation>Тригонометрия, в радианах</translation>
    </message>
    <message>
        <source>The ways to order or to choose things; the greatest common divisor</source>
        <translation>Число перестановок или сочетаний; наибольший общий делитель</translation>
    </message>
    <message>
        <source>The probability or density; with the last argument true, up to there</source>
        <translation>Вероятность или плотность; если последний аргумент истинен — накопленная вероятность</translation>
    </message>
    <message>
        <source>The remainder, with the divisor&apos;s sign</source>
        <translation>Остаток со знаком делителя</translation>
    </message>
    <message>
        <source>The text in lower case, to compare names in any letter case</source>
        <translation>Текст строчными буквами, чтобы сравнивать имена без учёта регистра</translation>
    </message>
    <message>
        <source>The values joined as text; whether the text holds the part, in any letter case</source>
        <translation>Значения, склеенные в текст; есть ли в тексте фрагмент, без учёта регистра</translation>
    </message>
    <message>
        <source>Whether a record or fighter has the tag</source>
        <translation>Есть ли тег у записи или бойца</translation>
    </message>
    <message>
        <source>`x` with two characters as `attacker` and `target`, at rest and perhaps both at a level. It shows a rule&apos;s value outside a fight.</source>
        <translation>`x` для двух персонажей в ролях `attacker` и `target`, в покое; обоим можно задать уровень. Показывает значение правила вне боя.</translation>
    </message>
    <message>
        <source>Whether a character has the status; how many stacks</source>
        <translation>Есть ли у персонажа статус; сколько стаков</translation>
    </message>
    <message>
        <source>Over many values</source>
        <translation>По многим значениям</translation>
    </message>
    <message>
        <source>Of values or a list. An empty value is an error. So is having no values, except for a sum.</source>
        <translation>По значениям или списку. Пустое значение — ошибка. Отсутствие значений тоже, но не для суммы.</translation>
    </message>
    <message>
        <source>How many values are neither empty nor false</source>
        <translation>Сколько значений не пусты и не ложны</translation>
    </message>
    <message>
        <source>The largest value for rank 1, the second largest for rank 2, and so on</source>
        <translation>Наибольшее значение для ранга 1, второе по величине для ранга 2 и так далее</translation>
    </message>
    <message>
        <source>Whether some, or all, are true</source>
        <translation>Истинно ли хоть одно; истинны ли все</translation>
    </message>
    <message>
        <source>Others by their order or frequency</source>
        <translation>Другие значения по порядку или частоте</translation>
    </message>
    <message>
        <source>Of a sample, and of a whole population</source>
        <translation>По выборке и по всей совокупности</translation>
    </message>
    <message>
        <source>The numbers from one to the other, both included: `sum(15 * 1.15 ^ n for n in range(0, 9))`</source>
        <translation>Числа от одного до другого включительно: `sum(15 * 1.15 ^ n for n in range(0, 9))`</translation>
    </message>
    <message>
        <source>The values as a list; only the numbers; with no repeats; one of a list</source>
        <translation>Значения списком; только числа; без повторов; один элемент списка</translation>
    </message>
    <message>
        <source>Look-ups</source>
        <translation>Поиск по таблице</translation>
    </message>
    <message>
        <source>The result in the first row with that key, or empty</source>
        <translation>Результат из первой строки с этим ключом или пусто</translation>
    </message>
    <message>
        <source>The result in the row with the highest key that is not above it, or empty</source>
        <translation>Результат из строки с наибольшим ключом не выше заданного или пусто</translation>
    </message>
    <message>
        <source>A straight line between the two nearest rows, level beyond the ends</source>
        <translation>Прямая между двумя ближайшими строками; за краями значение не меняется</translation>
    </message>
    <message>
        <source>The record, or the position, of the first match in any letter case. `way` may be `&quot;last&quot;`, `&quot;below&quot;` or `&quot;above&quot;` for the nearest, or `&quot;sorted&quot;` or `&quot;descending&quot;` to search in halves. No match is an error.</source>
        <translation>Запись или позиция первого совпадения без учёта регистра. `way` может быть `&quot;last&quot;`, `&quot;below&quot;` или `&quot;above&quot;` для ближайшего значения, `&quot;sorted&quot;` или `&quot;descending&quot;` для двоичного поиска. Если совпадений нет — ошибка.</translation>
    </message>
    <message>
        <source>A record by its place; those from one record to another, or to the end</source>
        <translation>Запись по её номеру; записи от одной до другой или до конца</translation>
    </message>
    <message>
        <source>A field by its heading; a table that another name hides; a record&apos;s name</source>
        <translation>Поле по заголовку; таблица, скрытая другим именем; название записи</translation>
    </message>
    <message>
        <source>Equality and order (−1, 0 or 1) in any letter case; a criterion as `COUNTIF` takes it</source>
        <translation>Равенство и порядок (−1, 0 или 1) без учёта регистра; условие как в `COUNTIF`</translation>
    </message>
    <message>
        <source>One by its number</source>
        <translation>Одно из значений по номеру</translation>
    </message>
    <message>
        <source>`fallback` if `x` fails; only if a look-up in it has no match; an error. Where `x` rolls or changes in a fight, use `if`.</source>
        <translation>`fallback`, если `x` даёт ошибку; только если поиск в нём ничего не нашёл; ошибка. Если в `x` есть бросок или оно меняется в бою, используйте `if`.</translation>
    </message>
    <message>
        <source>What `x` is</source>
        <translation>Чем является `x`</translation>
    </message>
    <message>
        <source>Text from numbers, and back</source>
        <translation>Текст из чисел и обратно</translation>
    </message>
    <message>
        <source>Parts of text, counted from 1. `search` takes wildcards and any letter case.</source>
        <translation>Части текста, счёт с 1. `search` понимает подстановочные знаки и не учитывает регистр.</translation>
    </message>
    <message>
        <source>Changed text</source>
        <translation>Изменённый текст</translation>
    </message>
    <message>
        <source>The import writes these for a frozen cell</source>
        <translation>Их записывает импорт для замороженной ячейки</translation>
    </message>
    <message>
        <source>A roll</source>
        <translation>Бросок</translation>
    </message>
    <message>
        <source>The same as `kh`, `kl`, `!` and `cs&gt;=`, where the dice are formulas</source>
        <translation>То же, что `kh`, `kl`, `!` и `cs&gt;=`, когда кости заданы формулами</translation>
    </message>
    <message>
        <source>A whole number, each as likely</source>
        <translation>Целое число, все равновероятны</translation>
    </message>
    <message>
        <source>The exact average, and the exact probability</source>
        <translation>Точное среднее и точная вероятность</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Варианты</translation>
    </message>
    <message>
        <source>`x` as if the project held those values. A VALUE with dice is passed on as a formula.</source>
        <translation>`x`, как если бы в проекте были эти значения. VALUE с костями передаётся как формула.</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Вариант</translation>
    </message>
    <message>
        <source>Modifier</source>
        <translation>Модификатор</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Триггер</translation>
    </message>
    <message>
        <source>At the end</source>
        <translation>В конце</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Веха</translation>
    </message>
    <message>
        <source>The journey ends because %1.</source>
        <translation>Прокачка заканчивается, так как %1.</translation>
    </message>
    <message>
        <source>Encounter</source>
        <translation>Встреча</translation>
    </message>
    <message>
        <source>Nothing yet. Your edits will be listed here, with what they do to the results.</source>
        <translation>Пока пусто. Здесь появятся ваши правки и их влияние на результаты.</translation>
    </message>
    <message>
        <source>There are no others.</source>
        <translation>Других нет.</translation>
    </message>
    <message>
        <source>This goal</source>
        <translation>Эта цель</translation>
    </message>
    <message>
        <source>The other goals</source>
        <translation>Остальные цели</translation>
    </message>
    <message>
        <source>No charts yet</source>
        <translation>Графиков пока нет</translation>
    </message>
    <message>
        <source>A chart redraws as you type. Make one here, or right-click any number.</source>
        <translation>График обновляется по мере ввода. Создайте его здесь или щёлкните любое число правой кнопкой.</translation>
    </message>
    <message>
        <source>Id: %1</source>
        <translation>Id: %1</translation>
    </message>
    <message>
        <source>Move earlier</source>
        <translation>Переместить раньше</translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation>Тактика</translation>
    </message>
    <message>
        <source>A character takes the first line that it can. Its list holds in all its fights.</source>
        <translation>Персонаж выполняет первую доступную строку. Его список действует во всех его боях.</translation>
    </message>
    <message>
        <source>In a duel with</source>
        <translation>В дуэли с</translation>
    </message>
    <message>
        <source>cannot be tried</source>
        <translation>не проверить</translation>
    </message>
    <message>
        <source>Point at an item to see what it would change, and drag it to a slot or press Enter. Delete takes it off. Click a number to see its sources.</source>
        <translation>Наведите на предмет, чтобы увидеть, что он изменит, и перетащите его в слот или нажмите Enter. Снять — Delete. Щёлкните число, чтобы увидеть, откуда оно.</translation>
    </message>
    <message>
        <source>To give it gear, add slots: Add to the game, Rules, Slots.</source>
        <translation>Для снаряжения нужны слоты: «Добавить в игру», «Правила», «Слоты».</translation>
    </message>
    <message>
        <source>Select a record, or add one.</source>
        <translation>Выберите запись или добавьте новую.</translation>
    </message>
    <message>
        <source>Power %1</source>
        <translation>Сила %1</translation>
    </message>
    <message>
        <source>#%1 of %2</source>
        <translation>№%1 из %2</translation>
    </message>
    <message>
        <source>Power %1: the damage that %2 deals with it to %3, before falling.</source>
        <translation>Сила %1: сколько урона «%2» с этим предметом наносит противнику «%3», пока не выбудет.</translation>
    </message>
    <message>
        <source>More room for these tabs</source>
        <translation>Больше места этим вкладкам</translation>
    </message>
    <message>
        <source>More room for what is above</source>
        <translation>Больше места верхней части</translation>
    </message>
    <message>
        <source>Add to the game</source>
        <translation>Добавить в игру</translation>
    </message>
    <message>
        <source>World and economy</source>
        <translation>Мир и экономика</translation>
    </message>
    <message>
        <source>Findings, goals, charts and changes.</source>
        <translation>Находки, цели, графики и изменения.</translation>
    </message>
    <message>
        <source>All in a grid</source>
        <translation>Все в таблице</translation>
    </message>
    <message>
        <source>Add the first…</source>
        <translation>Добавить первую…</translation>
    </message>
    <message>
        <source>You can also drop one of the game&apos;s files on the window, to copy its shape.</source>
        <translation>Можно также перетащить в окно файл игры, чтобы повторить его структуру.</translation>
    </message>
    <message>
        <source>You can also paste cells here, or drop a spreadsheet on the window.</source>
        <translation>Можно также вставить сюда ячейки или перетащить в окно электронную таблицу.</translation>
    </message>
    <message>
        <source>Nothing here yet</source>
        <translation>Здесь пока пусто</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Находки</translation>
    </message>
    <message>
        <source>Accepted: %1</source>
        <translation>Принято: %1</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Идёт поиск…</translation>
    </message>
    <message>
        <source>Nothing looks unintended. Prices, fights, spikes, walls, loops and unused things are checked after each edit.</source>
        <translation>Недосмотров не видно. Цены, бои, скачки, стены, циклы и всё неиспользуемое проверяются после каждой правки.</translation>
    </message>
    <message>
        <source>%1 more will be listed as these are settled.</source>
        <translation>Остальные (%1) появятся, когда разберётесь с этими.</translation>
    </message>
    <message>
        <source>Fix it</source>
        <translation>Исправить</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>It is intended</source>
        <translation>Так задумано</translation>
    </message>
    <message>
        <source>Done: %1. Ctrl+Z takes it back.</source>
        <translation>Готово: %1. Отменить — Ctrl+Z.</translation>
    </message>
    <message>
        <source>Next steps</source>
        <translation>Следующие шаги</translation>
    </message>
    <message>
        <source>Your game starts here</source>
        <translation>Здесь начинается ваша игра</translation>
    </message>
    <message>
        <source>Bring in a spreadsheet or one of your game&apos;s files, or type in your first records. This page then shows what looks wrong, your goals and your charts.</source>
        <translation>Импортируйте электронную таблицу или файл игры либо введите первые записи. Тогда здесь появятся находки, ваши цели и графики.</translation>
    </message>
    <message>
        <source>Add characters</source>
        <translation>Добавить персонажей</translation>
    </message>
    <message>
        <source>Add items</source>
        <translation>Добавить предметы</translation>
    </message>
    <message>
        <source>Series</source>
        <comment>one</comment>
        <translation>Ряд</translation>
    </message>
    <message>
        <source>each against each</source>
        <translation>каждый против каждого</translation>
    </message>
    <message>
        <source>who wins, and how fast</source>
        <translation>кто побеждает и как быстро</translation>
    </message>
    <message>
        <source>The level changes nothing, since no stat grows with it; a character&apos;s tab Growth sets that.</source>
        <translation>Уровень ничего не меняет: характеристики не растут. Задайте это на вкладке «Рост» персонажа.</translation>
    </message>
    <message>
        <source>Power</source>
        <comment>of an item</comment>
        <translation>Сила</translation>
    </message>
    <message>
        <source>Chance</source>
        <comment>as a topic</comment>
        <translation>Случайность</translation>
    </message>
    <message>
        <source>The XP for a kill, in an activity or from a reward rule</source>
        <translation>Опыт за убийство: в занятии или по правилу награды</translation>
    </message>
    <message>
        <source>Keep this chart</source>
        <translation>Оставить этот график</translation>
    </message>
    <message>
        <source>The route takes the areas in the order of their table. Its form has the times, which are assumed.</source>
        <translation>Маршрут проходит области в порядке их таблицы. Время задано условно, его можно изменить в форме.</translation>
    </message>
    <message>
        <source>Sheet</source>
        <comment>of a character</comment>
        <translation>Лист персонажа</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a pool; under Rules, in Stats, set its Kind to pool</source>
        <translation>«%1» — не запас; в разделе «Правила», в таблице «Характеристики», выберите для неё вид «запас»</translation>
    </message>
    <message>
        <source>%1 costs %2, but for %4 %3 has as much of everything, or more: %5.</source>
        <translation>«%1» стоит %2, а «%3» за %4 ни в чём не уступает: %5.</translation>
    </message>
    <message>
        <source>%1 costs only %2, and has as much of everything as the dearer %3, or more.</source>
        <translation>«%1» стоит всего %2 и ни в чём не уступает более дорогим: %3.</translation>
    </message>
    <message>
        <source>Lines left out as types, captions or remarks: no. %1</source>
        <translation>Пропущены строки с типами, подписями или примечаниями: № %1</translation>
    </message>
    <message>
        <source>Each player against each foe</source>
        <translation>Каждый герой против каждого противника</translation>
    </message>
    <message>
        <source>no column of characters is the stat &quot;%1&quot;</source>
        <translation>среди столбцов персонажей нет характеристики «%1»</translation>
    </message>
    <message>
        <source>Foe</source>
        <translation>Противник</translation>
    </message>
    <message>
        <source>Costs its user&apos;s %1</source>
        <translation>Расходует: %1</translation>
    </message>
    <message>
        <source>Heals its user</source>
        <translation>Лечит применившего</translation>
    </message>
    <message>
        <source>Adds to its wearer&apos;s %1</source>
        <translation>Прибавляет владельцу: %1</translation>
    </message>
    <message>
        <source>… and %1 more; F7 lists them</source>
        <translation>… и ещё %1; все — по F7</translation>
    </message>
    <message>
        <source>The new numbers are in the project. Ctrl+Z takes them back, and Export writes them to your files.</source>
        <translation>Новые числа уже в проекте. Ctrl+Z вернёт прежние, а экспорт запишет их в ваши файлы.</translation>
    </message>
    <message>
        <source>Rules that use each stat</source>
        <translation>Сколько правил использует каждую характеристику</translation>
    </message>
    <message>
        <source>%1 has %2 %3, where all the others have from %4 to %5: a digit too many?</source>
        <translation>«%1»: %2 — %3, хотя у всех остальных от %4 до %5. Не лишняя ли цифра?</translation>
    </message>
    <message>
        <source>%1 is narrowly won</source>
        <translation>«%1»: победа с небольшим запасом</translation>
    </message>
    <message>
        <source>Tune %1 for a narrow win</source>
        <translation>Подобрать числа «%1» для победы с небольшим запасом</translation>
    </message>
    <message>
        <source>How many…</source>
        <translation>Сколько…</translation>
    </message>
    <message>
        <source>No value in this draft. Point here to see why.</source>
        <translation>В черновике значения нет. Наведите, чтобы узнать причину.</translation>
    </message>
    <message>
        <source>the prices of a kind with over %1 items</source>
        <translation>цены вида, в котором больше %1 предметов</translation>
    </message>
    <message>
        <source>a record of the same table</source>
        <translation>запись той же таблицы</translation>
    </message>
    <message>
        <source>The search was stopped. The next edit starts it again.</source>
        <translation>Поиск остановлен. Следующая правка запустит его снова.</translation>
    </message>
    <message>
        <source>Compare a fight or a journey with what was seen in the real game</source>
        <translation>Сравнить бой или прокачку с наблюдениями из настоящей игры</translation>
    </message>
    <message>
        <source>--table does not go with the rules as code</source>
        <translation>--table не сочетается с экспортом правил как кода</translation>
    </message>
    <message>
        <source>With no profile: whole tables as json, ini, csv, xlsx, yaml or sqlite, or the rules as csharp, gdscript or lua</source>
        <translation>Без профиля: таблицы целиком в json, ini, csv, xlsx, yaml или sqlite либо правила на csharp, gdscript или lua</translation>
    </message>
    <message>
        <source>The unit of the file&apos;s times</source>
        <translation>Единица времени в файле</translation>
    </message>
    <message>
        <source>Whether a level&apos;s time is that played on reaching it, or that spent at it</source>
        <translation>Что значит время уровня: сколько сыграно до его получения или сколько проведено на нём</translation>
    </message>
    <message>
        <source>The track that the levels are of; by default the journey&apos;s first</source>
        <translation>Шкала опыта, к которой относятся уровни; по умолчанию первая в прокачке</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Показатель</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>Наблюдения</translation>
    </message>
    <message>
        <source>Which allows</source>
        <translation>Допустимо</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Симуляция</translation>
    </message>
    <message>
        <source>A fight or a journey, as fights.ID or journeys.ID</source>
        <translation>Бой или прокачка в виде fights.ID или journeys.ID</translation>
    </message>
    <message>
        <source>What was seen in the real game; by default what the project keeps</source>
        <translation>Наблюдения из настоящей игры; по умолчанию те, что хранятся в проекте</translation>
    </message>
    <message>
        <source>Store the file&apos;s observations in the project, for its charts and for tune</source>
        <translation>Сохранить наблюдения из файла в проекте, для графиков и команды tune</translation>
    </message>
    <message>
        <source>--keep needs a file</source>
        <translation>для --keep нужен файл</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no fight or journey; write fights.ID or journeys.ID</source>
        <translation>«%1» — не бой и не прокачка; пишите fights.ID или journeys.ID</translation>
    </message>
    <message>
        <source>it keeps no observations of %1; give a file</source>
        <translation>в проекте нет наблюдений для %1; укажите файл</translation>
    </message>
    <message>
        <source>Kept as %1.</source>
        <translation>Сохранено как %1.</translation>
    </message>
    <message>
        <source>Observations to fit the numbers to, in place of any goals</source>
        <translation>Наблюдения, под которые подогнать числа, вместо целей</translation>
    </message>
    <message>
        <source>give either --goal or --observed</source>
        <translation>укажите либо --goal, либо --observed</translation>
    </message>
    <message>
        <source>Export the rules as code…</source>
        <translation>Экспортировать правила как код…</translation>
    </message>
    <message>
        <source>Fit to</source>
        <translation>Подогнать под</translation>
    </message>
    <message>
        <source>With observations here, it looks for the values that fit them best, and passes over the goals.</source>
        <translation>Если выбраны наблюдения, подбор ищет значения, которые лучше всего им отвечают, а цели не учитывает.</translation>
    </message>
    <message>
        <source>No values were found that fit. The nearest is still contradicted. Widen the ranges, or choose other numbers.</source>
        <translation>Подходящих значений не найдено. Даже лучший вариант противоречит наблюдениям. Расширьте диапазоны или выберите другие числа.</translation>
    </message>
    <message>
        <source>This fits the observations best, though they do not contradict the present values either.</source>
        <translation>Этот вариант лучше всего отвечает наблюдениям, хотя и нынешним значениям они не противоречат.</translation>
    </message>
    <message>
        <source>This fits the observations best, and they do not contradict it.</source>
        <translation>Этот вариант лучше всего отвечает наблюдениям, и они ему не противоречат.</translation>
    </message>
    <message>
        <source>They allow anything from %1 to %2.</source>
        <translation>Они допускают любое значение от %1 до %2.</translation>
    </message>
    <message>
        <source>Other mixes of these numbers may fit as well; fit one at a time to see how sure it is.</source>
        <translation>Другие сочетания этих чисел могут подойти не хуже; подгоняйте по одному числу, чтобы узнать, насколько надёжен ответ.</translation>
    </message>
    <message>
        <source>Fit to %1</source>
        <translation>Подгонка под «%1»</translation>
    </message>
    <message>
        <source>it has more steps than this language allows in one function</source>
        <translation>здесь больше шагов, чем этот язык допускает в одной функции</translation>
    </message>
    <message>
        <source>its branches give values of different kinds, such as numbers and text</source>
        <translation>ветви дают значения разного рода, например числа и текст</translation>
    </message>
    <message>
        <source>it compares a group of fields, or uses one as text</source>
        <translation>группа полей здесь сравнивается или используется как текст</translation>
    </message>
    <message>
        <source>%1 is not a number</source>
        <translation>%1 — не число</translation>
    </message>
    <message>
        <source>it reads a simulation&apos;s result</source>
        <translation>здесь используется результат симуляции</translation>
    </message>
    <message>
        <source>the code has no &quot;%1&quot;</source>
        <translation>в коде нет «%1»</translation>
    </message>
    <message>
        <source>%1 depends on chance or on a fight</source>
        <translation>%1 зависит от случая или от боя</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds values of different kinds, such as numbers and text</source>
        <translation>в «%1» есть значения разного рода, например числа и текст</translation>
    </message>
    <message>
        <source>the code cannot catch an error of %1</source>
        <translation>код не может перехватить ошибку в %1</translation>
    </message>
    <message>
        <source>it counts lists</source>
        <translation>здесь подсчитываются списки</translation>
    </message>
    <message>
        <source>its list holds values of different kinds, such as numbers and text</source>
        <translation>в списке есть значения разного рода, например числа и текст</translation>
    </message>
    <message>
        <source>its list may hold empty cells</source>
        <translation>в списке могут быть пустые ячейки</translation>
    </message>
    <message>
        <source>its tags are not text</source>
        <translation>теги здесь — не текст</translation>
    </message>
    <message>
        <source>it compares a record by its name</source>
        <translation>запись здесь сравнивается по названию</translation>
    </message>
    <message>
        <source>it compares values of different kinds, such as a number and text</source>
        <translation>здесь сравниваются значения разного рода, например число и текст</translation>
    </message>
    <message>
        <source>the code can search only a table or a fixed list</source>
        <translation>код может искать только в таблице или постоянном списке</translation>
    </message>
    <message>
        <source>the code can search for the nearest only among numbers</source>
        <translation>код может искать ближайшее только среди чисел</translation>
    </message>
    <message>
        <source>it is nested too deeply; give some of its parts steps of their own</source>
        <translation>слишком глубокая вложенность; вынесите некоторые части в отдельные шаги</translation>
    </message>
    <message>
        <source>it compares a list</source>
        <translation>здесь сравнивается список</translation>
    </message>
    <message>
        <source>the code cannot call %1</source>
        <translation>код не может вызвать %1</translation>
    </message>
    <message>
        <source>it reads a variant of the project, through with()</source>
        <translation>здесь через with() используется вариант проекта</translation>
    </message>
    <message>
        <source>its rolls can fall in too many ways for the game to go through them</source>
        <translation>у бросков слишком много исходов, чтобы игра могла их перебрать</translation>
    </message>
    <message>
        <source>the code needs a fixed value for %1</source>
        <translation>коду нужно постоянное значение для %1</translation>
    </message>
    <message>
        <source>it uses a list as text</source>
        <translation>список здесь используется как текст</translation>
    </message>
    <message>
        <source>the code can go through named values only where it names their field</source>
        <translation>код может перебирать именованные значения, только если их поле названо прямо</translation>
    </message>
    <message>
        <source>a list&apos;s entries go by their numbers</source>
        <translation>элементы списка выбираются по номерам</translation>
    </message>
    <message>
        <source>Steelyard did not write this file; move it, or give the rules another name</source>
        <translation>этот файл создан не в Steelyard; переместите его или дайте правилам другое имя</translation>
    </message>
    <message>
        <source>%1 is left out: %2</source>
        <translation>%1 не попадает в код: %2</translation>
    </message>
    <message>
        <source>The name of the source file. Its self-test goes beside it.</source>
        <translation>Имя файла с кодом. Самопроверка записывается рядом с ним.</translation>
    </message>
    <message>
        <source>the rules in C#</source>
        <translation>правила на C#</translation>
    </message>
    <message>
        <source>the rules in GDScript</source>
        <translation>правила на GDScript</translation>
    </message>
    <message>
        <source>the rules in Lua</source>
        <translation>правила на Lua</translation>
    </message>
    <message>
        <source>none of its rows is about %1</source>
        <translation>ни одна строка не относится к %1</translation>
    </message>
    <message>
        <source>it has no observations</source>
        <translation>в файле нет наблюдений</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number from 0 up</source>
        <translation>«%1» — не число от 0 и выше</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number</source>
        <translation>«%1» — не целое число</translation>
    </message>
    <message>
        <source>the file does not say whether these are hours, minutes or seconds; choose the unit (--unit)</source>
        <translation>в файле не сказано, часы это, минуты или секунды; выберите единицу (--unit)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not tell who won; write win, loss or draw, or the name of one side</source>
        <translation>из «%1» не понять, кто победил; пишите win, loss, draw или название одной из сторон</translation>
    </message>
    <message>
        <source>there are more wins than fights; the file needs a column of fights, or of losses</source>
        <translation>побед больше, чем боёв; в файле нужен столбец с числом боёв или поражений</translation>
    </message>
    <message>
        <source>level %1 has less time than one before it. Say whether these are the times spent at each level, or those played on reaching it (--times).</source>
        <translation>у уровня %1 время меньше, чем у одного из предыдущих. Укажите, что это за время: проведённое на каждом уровне или сыгранное до его получения (--times).</translation>
    </message>
    <message>
        <source>Fights read: %1.</source>
        <translation>Прочитано боёв: %1.</translation>
    </message>
    <message>
        <source>Times read: %1, each as the time played on reaching its level.</source>
        <translation>Прочитано замеров: %1, каждый — как время игры до получения уровня.</translation>
    </message>
    <message>
        <source>Times read: %1, each as the time spent at its level.</source>
        <translation>Прочитано замеров: %1, каждый — как время, проведённое на уровне.</translation>
    </message>
    <message>
        <source>Columns not used: %1.</source>
        <translation>Не использованы столбцы: %1.</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Количество</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Исход</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Длительность</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Победы</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Ничьи</translation>
    </message>
    <message>
        <source>no column seems to hold the outcomes or the lengths of fights; choose one (--column) of: %1</source>
        <translation>не удалось найти столбец с исходами или длительностью боёв; выберите его (--column) из этих: %1</translation>
    </message>
    <message>
        <source>a column of levels and one of times are needed; choose them (--column) of: %1</source>
        <translation>нужны столбец уровней и столбец времени; выберите их (--column) из этих: %1</translation>
    </message>
    <message>
        <source>the rules as code cannot be read back</source>
        <translation>правила в виде кода нельзя прочитать обратно</translation>
    </message>
    <message>
        <source>nothing was observed; drop a file on a fight or a journey</source>
        <translation>наблюдений нет; перетащите файл на бой или прокачку</translation>
    </message>
    <message>
        <source>Hours to level %1</source>
        <translation>Часов до уровня %1</translation>
    </message>
    <message>
        <source>Hours at level %1</source>
        <translation>Часов на уровне %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>%1 (mean of %2)</source>
        <translation>%1 (замеров: %2)</translation>
    </message>
    <message>
        <source>not reached</source>
        <translation>не достигнут</translation>
    </message>
    <message>
        <source>The simulated players do not get as far as those observed.</source>
        <translation>В симуляции игроки не доходят так далеко, как в наблюдениях.</translation>
    </message>
    <message>
        <source>%1 cannot be judged: one time does not show how much players differ.</source>
        <translation>По наблюдениям «%1» судить нельзя: один замер не показывает, насколько различаются игроки.</translation>
    </message>
    <message>
        <source>%1 has nothing to compare.</source>
        <translation>В наблюдениях «%1» нечего сравнивать.</translation>
    </message>
    <message>
        <source>%1 contradicts the simulation.</source>
        <translation>Наблюдения «%1» противоречат симуляции.</translation>
    </message>
    <message>
        <source>%1 does not contradict the simulation.</source>
        <translation>Наблюдения «%1» не противоречат симуляции.</translation>
    </message>
    <message>
        <source>%1: observed %2, which allows %3; simulated %4.</source>
        <translation>%1: в игре — %2, что допускает значения %3; в симуляции — %4.</translation>
    </message>
    <message>
        <source>choose either a fight or a journey</source>
        <translation>выберите либо бой, либо прокачку</translation>
    </message>
    <message>
        <source>cannot tell</source>
        <translation>неясно</translation>
    </message>
    <message>
        <source>agrees</source>
        <translation>согласуется</translation>
    </message>
    <message>
        <source>contradicts</source>
        <translation>противоречит</translation>
    </message>
    <message>
        <source>Observations</source>
        <translation>Наблюдения</translation>
    </message>
    <message>
        <source>Fights and level times from the real game, to check the simulations against. Drop a CSV file of them on a fight or a journey.</source>
        <translation>Бои и время уровней из настоящей игры, с которыми сверяются симуляции. Перетащите CSV-файл с ними на бой или прокачку.</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>неизвестен</translation>
    </message>
    <message>
        <source>a win</source>
        <translation>победа</translation>
    </message>
    <message>
        <source>a loss</source>
        <translation>поражение</translation>
    </message>
    <message>
        <source>a draw</source>
        <translation>ничья</translation>
    </message>
    <message>
        <source>A fight&apos;s length by its clock, or a player&apos;s hours.</source>
        <translation>Длительность боя в его единицах времени или часы, сыгранные игроком.</translation>
    </message>
    <message>
        <source>For observed fights.</source>
        <translation>Для наблюдений за боями.</translation>
    </message>
    <message>
        <source>For observed level times.</source>
        <translation>Для наблюдений за временем уровней.</translation>
    </message>
    <message>
        <source>Empty means the journey&apos;s first.</source>
        <translation>Если пусто — первая шкала прокачки.</translation>
    </message>
    <message>
        <source>A level&apos;s time is</source>
        <translation>Время уровня</translation>
    </message>
    <message>
        <source>the time played on reaching it</source>
        <translation>сыграно до его получения</translation>
    </message>
    <message>
        <source>the time spent at it</source>
        <translation>проведено на нём</translation>
    </message>
    <message>
        <source>Times are rounded to</source>
        <translation>Время округлено до</translation>
    </message>
    <message>
        <source>What was seen</source>
        <translation>Что наблюдалось</translation>
    </message>
    <message>
        <source>Add a file…</source>
        <translation>Добавить файл…</translation>
    </message>
    <message>
        <source>Fit numbers…</source>
        <translation>Подогнать числа…</translation>
    </message>
    <message>
        <source>Remove these observations</source>
        <translation>Удалить эти наблюдения</translation>
    </message>
    <message>
        <source>Does the real game play like this? Drop a CSV file of observed fights here: a row for each, with its outcome, and perhaps its length.</source>
        <translation>Так ли всё идёт в настоящей игре? Перетащите сюда CSV-файл с боями из неё: по строке на бой, с исходом и, если есть, длительностью.</translation>
    </message>
    <message>
        <source>Does the real game play like this? Drop a CSV file of level times here: a row for each level that a player has reached, with the time played.</source>
        <translation>Так ли всё идёт в настоящей игре? Перетащите сюда CSV-файл со временем уровней: по строке на каждый уровень, полученный игроком, с сыгранным временем.</translation>
    </message>
    <message>
        <source>What was seen in the real game</source>
        <translation>Наблюдения из настоящей игры</translation>
    </message>
    <message>
        <source>Observations of %1</source>
        <translation>Наблюдения: %1</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Сравнить</translation>
    </message>
    <message>
        <source>Which column holds what?</source>
        <translation>Что в каком столбце?</translation>
    </message>
    <message>
        <source>Times are in</source>
        <translation>Единица времени</translation>
    </message>
    <message>
        <source>as the heading says</source>
        <translation>как в заголовке</translation>
    </message>
    <message>
        <source>the journey&apos;s first track</source>
        <translation>первая шкала прокачки</translation>
    </message>
    <message>
        <source>The file cannot be read in this way.</source>
        <translation>Так прочитать файл не получается.</translation>
    </message>
    <message>
        <source>It looks for the values that fit the observations best. Nothing changes until you accept them.</source>
        <translation>Подбор ищет значения, которые лучше всего отвечают наблюдениям. Пока вы их не примете, ничего не изменится.</translation>
    </message>
    <message>
        <source>Export the rules as code</source>
        <translation>Экспортировать правила как код</translation>
    </message>
    <message>
        <source>another program holds it; close it there, and try again</source>
        <translation>файл занят другой программой; закройте его там и повторите</translation>
    </message>
    <message>
        <source>What a column holds, if the guess is wrong: outcome, length, level, time, count… With no heading, there is none.</source>
        <translation>Что записано в столбце, если он распознан неверно: outcome, length, level, time, count… Без заголовка — такого столбца нет.</translation>
    </message>
    <message>
        <source>Which to read, if the file has several blocks of observations</source>
        <translation>Какой блок читать, если в файле несколько блоков наблюдений</translation>
    </message>
    <message>
        <source>Start from my spreadsheet…</source>
        <translation>Начать с моей таблицы…</translation>
    </message>
    <message>
        <source>Open my %1 game…</source>
        <translation>Открыть мою игру %1…</translation>
    </message>
    <message>
        <source>They allow no other value.</source>
        <translation>Других значений они не допускают.</translation>
    </message>
    <message>
        <source>it reads the row above or below</source>
        <translation>она читает строку выше или ниже</translation>
    </message>
    <message>
        <source>%1() can be exported only where its arguments never vary</source>
        <translation>%1() можно экспортировать, только если её аргументы не меняются</translation>
    </message>
    <message>
        <source>it looks for the nearest key, but the keys are not sorted</source>
        <translation>она ищет ближайший ключ, но ключи не отсортированы</translation>
    </message>
    <message>
        <source>it picks a field by a name that varies, which the code can do only among fields of numbers</source>
        <translation>она выбирает поле по меняющемуся имени, а код умеет это только среди числовых полей</translation>
    </message>
    <message>
        <source>the project has no formulas, curves or stats yet, so the code has no functions</source>
        <translation>в проекте пока нет формул, кривых и характеристик, поэтому в коде нет функций</translation>
    </message>
    <message>
        <source>%1 is written but not tested, since no input that was tried gives a result</source>
        <translation>%1 записано, но не проверено: ни одно из опробованных значений не даёт результата</translation>
    </message>
    <message>
        <source>%1 is not written, since the tables cannot be exported: %2</source>
        <translation>%1 не записан, так как таблицы нельзя экспортировать: %2</translation>
    </message>
    <message>
        <source>it has several blocks of observations: %1. Choose one, or all together (--block)</source>
        <translation>в нём несколько блоков наблюдений: %1. Выберите один или все вместе (--block)</translation>
    </message>
    <message>
        <source>its blocks differ in what a level&apos;s time is; choose that (--times)</source>
        <translation>в его блоках время уровня означает разное; укажите, что оно значит (--times)</translation>
    </message>
    <message>
        <source>A block is not used: %1.</source>
        <translation>Не использован блок: %1.</translation>
    </message>
    <message>
        <source>It replaces the observations &quot;%1&quot;.</source>
        <translation>Он заменяет наблюдения «%1».</translation>
    </message>
    <message>
        <source>these columns seem to hold the same: %1. Choose one (--column), or put them under one another</source>
        <translation>похоже, в этих столбцах одно и то же: %1. Выберите один (--column) или поместите их друг под другом</translation>
    </message>
    <message>
        <source>Lines with no outcome: %1.</source>
        <translation>Строки без исхода: %1.</translation>
    </message>
    <message>
        <source>Lines with no time: %1.</source>
        <translation>Строки без времени: %1.</translation>
    </message>
    <message>
        <source>Lines left out as captions or totals: %1.</source>
        <translation>Строки, пропущенные как подписи или итоги: %1.</translation>
    </message>
    <message>
        <source>this row is the sum of those above. If it is their total, delete it; if not, move it between them.</source>
        <translation>эта строка равна сумме строк над ней. Если это итог, удалите её; если нет, переставьте её между ними.</translation>
    </message>
    <message>
        <source>the column %1 has several names, and the project has none of them: %2. Use the project&apos;s names, or say that there is no such column (--column)</source>
        <translation>в столбце %1 несколько названий, и ни одного из них нет в проекте: %2. Используйте названия из проекта или укажите, что такого столбца нет (--column)</translation>
    </message>
    <message>
        <source>Rows about something else: %1 (%2).</source>
        <translation>Строк о другом: %1 (%2).</translation>
    </message>
    <message>
        <source>it is empty, and all other rows have one outcome; write win or loss in every row</source>
        <translation>здесь пусто, а во всех остальных строках один и тот же исход; напишите «победа» или «поражение» в каждой строке</translation>
    </message>
    <message>
        <source>Columns used: %1.</source>
        <translation>Использованы столбцы: %1.</translation>
    </message>
    <message>
        <source>Times are read as %1.</source>
        <translation>Единица времени: %1.</translation>
    </message>
    <message>
        <source>This fight&apos;s length is counted in rounds.</source>
        <translation>Длительность этого боя считается в раундах.</translation>
    </message>
    <message>
        <source>the line has more cells than the header. If a comma in it is a decimal mark, put that number in quotes; if not, give the last column a heading, or choose the decimal mark (--decimal point)</source>
        <translation>в строке больше ячеек, чем в заголовке. Если запятая в ней — десятичный знак, возьмите это число в кавычки; если нет, дайте последнему столбцу заголовок или выберите десятичный знак (--decimal point)</translation>
    </message>
    <message>
        <source>not judged</source>
        <translation>не оценивается</translation>
    </message>
    <message>
        <source>In hours, or for a fight in seconds. A difference this small contradicts nothing.</source>
        <translation>В часах, а для боя — в секундах. Такая малая разница ничему не противоречит.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Блок</translation>
    </message>
    <message>
        <source>all together</source>
        <translation>все вместе</translation>
    </message>
    <message>
        <source>Your named formulas, formula columns, curves, stats and attack rules as one source file, for the game&apos;s programmer. Beside it goes a self-test with Steelyard&apos;s results. To have Ctrl+E keep it up to date, add a profile under Exports, and choose this format.</source>
        <translation>Ваши именованные формулы, столбцы с формулами, кривые, характеристики и правила атаки в одном файле исходного кода, для программиста игры. Рядом кладётся самопроверка с результатами Steelyard. Чтобы Ctrl+E обновлял их, добавьте профиль в разделе «Экспорт» и выберите этот формат.</translation>
    </message>
</context>
</TS>
