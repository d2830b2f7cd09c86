<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru_RU">
<context>
    <name>Steelyard</name>
    <message>
        <source>table.id for a record, or a new table&apos;s id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FIELD=VALUE for the new record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from another record&apos;s fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the window calls a new table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give table.id with its fields, or a new table&apos;s id with its --label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The baseline&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to this baseline, as one undo step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart&apos;s id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A .png, .svg or .csv file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw the same chart of another project as the ghost line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No problems.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create a project, or convert one between a file and a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print a value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change values, as one undo step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a record or a table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a field to a table, or change one of your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename a record, field or table, and every use of it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete a record, field or table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the places that use a record, field or table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take back the last change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the last undone change again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the changes and the named baselines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the project as it is now, or go back to such a baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work out formulas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulate a fight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulate a journey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a chart as a picture or as data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write files for the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the project&apos;s problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steelyard edits a game&apos;s content, simulates it, and exports it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>steelyard [PROJECT] opens the window. steelyard COMMAND --help explains a command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PROJECT is a .steelyard file, a text-form folder, or sample:NAME (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no command or project &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See: %1 --help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the output cannot be written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>table, table.id, or table.field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to clear one value use set; to delete the field everywhere write %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One value is printed for each, separated by tabs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print a line for each row, whose columns are variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the steps and sources behind each value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kind of file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only this table; may be given several times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file to write, or a folder for a file a table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a setting of a field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table&apos;s id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The field&apos;s id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>KEY=VALUE; the keys are %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Define %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sampled from %1 runs; ± gives the 95% interval.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length in rounds: mean %1 ± %2, P10 %3, median %4, P90 %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fight&apos;s id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay one run, counted from 1, blow by blow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>table.id.field; a record gives its fields and a table its ids, as JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print one JSON object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (undone)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baseline: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes a whole number from %2 to %3, not &quot;%4&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The journey ends after %1 hours and %2 kills, because %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are the medians of %1 players.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kills that paid nothing because of a reward limit: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The journey&apos;s id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file if it ends in .steelyard, else a folder; never overwritten</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project to copy (default %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A .steelyard file, a text-form folder, or sample:NAME</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try another value; it is stored nowhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read a named baseline instead of the project as it is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample exactly this many runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the random numbers start (default 1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many threads to use; it never changes a result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A .steelyard file or a text-form folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the change even if it brings new errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a table, a record or a field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PATH=VALUE; no VALUE clears the field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no display to open the window on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is your own copy: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a baseline…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every change is already saved. A baseline is a version to compare with or go back to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to the baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One step, which Undo takes back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New chart…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Steelyard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steelyard projects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A folder of text files, for git</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sliders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Used by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>add a series to say what to draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a value is needed here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number is needed here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the step must be above 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the lower limit is above the upper one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a chart has at most %1 points; take a larger step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a table or a list is needed here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a chart has at most %1 points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length (rounds)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of fights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 loses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not hold a plain number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>… and %1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of this journey&apos;s tracks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the journey ends after %1 hours, at level %2, because %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>level %1 is never reached: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>write it as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at level %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for %1 at level %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 with %2 against %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for example %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes, %1 of the time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on average, from %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the field&apos;s default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>typed here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inherited from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it cannot be read (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it cannot be written (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the folder cannot be created</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it already exists, and is left as it is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it cannot be put in place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; appears twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not valid JSON: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the JSON nests more than %1 levels deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the whole number %1 does not fit in 64 bits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A draw in round %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winner: %1, in round %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a side needs at least one character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a fight holds at most %1 characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a fight needs at least two sides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no value for any vital pool, such as health</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a pool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What designers and players call it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anything worth remembering.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Based on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another record, which supplies every field that this one leaves empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drafts are kept out of exports.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Modifiers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How it changes its owner&apos;s stats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>add a share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>multiply by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>set to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty means always.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels that rules can test for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weapons, armour and everything else that can be owned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number, or dice such as 2d6 + 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Price</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it costs, in the game&apos;s currency.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Containers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A container is one copy of an item. Editing the item reaches every copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The item that this is a copy of.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upgrades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The upgrades fitted to this copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players and enemies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Base values. A stat left empty comes from the class, or else from its own formula.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equipment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The container in each slot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Statuses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The statuses that it has, with their stacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Priorities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a fight it does the first of these that it can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ability</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the first enemy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the weakest enemy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stats with class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Final stats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What characters can do in a fight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attack rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formula whose steps hit, crit and damage decide an attack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weapon slot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The item in this slot is the weapon that formulas see.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happens to the target, in order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>deal damage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty means the first vital pool.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts that are fitted to a copy of an item.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What characters of one kind have in common.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Base values for every character of this class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conditions such as blessed or poisoned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;fields&quot; must be a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a field needs an id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>field &quot;%1&quot;: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is already a field &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its entries (&quot;of&quot;): %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a computed field cannot be inside another field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes or no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of several options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>link to a record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>formula or dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>computed for every record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>named values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>group of fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a field type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a link needs a table to point at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a choice needs at least one option</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a table&apos;s id: use letters, digits and _, starting with a letter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the default: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is computed; change the field&apos;s formula instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an id cannot be empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is already a &quot;%1&quot; in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no field &quot;%1&quot; in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is built in, so it stays as it is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is already a table &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a path (column %2); write table.id.field, or table[&quot;any id&quot;].field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not PATH=VALUE (column %2); write table.id.field=5, or table[&quot;any id&quot;].field=5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; already means something else where this is used, so the name would change what formulas do; choose another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Constants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Named values that any formula can use by their id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What formulas get when they use this constant&apos;s id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown beside the value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What kind of value it holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>list of texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lower value is flagged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A higher value is flagged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Section</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A heading to sort and filter constants by.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formulas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Named rules that other formulas, fights and journeys call by their id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The names of the values that a caller gives.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One expression, or several named steps, one a line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The numbers that every character has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pool drains and refills in a fight. A character whose vital pool is empty is out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vital pool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Base</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Used when neither the character nor its class gives a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The final value is raised to this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The final value is cut to this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stacking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How modifiers combine. percent adds the shares up; compound multiplies them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anything that gains levels: a character, a skill, a reputation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>XP to next level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The XP that it takes to leave the given level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level of a new player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highest level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty means no limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The places where characters hold and wear things.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a field; write table.id.field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no table &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no &quot;%1&quot; in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who fights whom. Each fight is played many times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns go in this order. The win rate is the first side&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Members</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fight that lasts longer is a draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values that rules read as fight.NAME, such as a distance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Short length (P10)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Median length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long length (P90)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Journeys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A virtual player who kills and levels for hours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tracks that earn XP. The others stay at their first level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reward rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formula that gives the XP for a kill. It runs once for each track.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play until</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The journey ends when this holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The journey ends here at the latest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With more than one, results are the median player&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player does the first whose condition holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time per kill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the reward rule reads as activity.NAME.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reward limits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many kills within a window of time lock all rewards for a while.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kills allowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty means one window long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hours to reach a level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kills to reach a level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level after some hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level after some kills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hours played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kills made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charts redraw whenever something that they read changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the chart draws.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>values over a range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the odds of a roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the length of a fight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Series</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One line, or one set of bars, for each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bar for each of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table or list. Empty means a bar for each series.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name by which the series read the horizontal axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path of a number that takes each value of the range in turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Horizontal title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertical title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As percent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows 0.5 as 50%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For values that grow very fast.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The numbers that are pinned beside the charts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path of the number that it moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>records are based on one another more than %1 deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these records are based on one another in a circle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the field is computed, so this stored value is not used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a parameter: each needs a plain name of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such field; the value is kept but not used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ambiguous; write it with no comma, or with a decimal point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>write decimals with a point, as in 1.5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is below the lowest value allowed, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is above the highest value allowed, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a set of named values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1: the closing quote is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1: column %2 has a value but no name in the header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this would overwrite a project&apos;s own file; choose another place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>INI cannot hold the name %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>INI ignores letter case, so it cannot tell %1 from an earlier name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two columns are named &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (for %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are too few values to choose from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rank must be a fixed whole number from 1 to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with() needs the path of a field before the = sign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown function &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>write == to compare two values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;for&quot; belongs inside sum, count, min, max, average, large, any or all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one outcome is a number, but this one is empty or text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the formula is too large to work out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this depends on chance, but a fixed number is needed here; put it inside mean() or odds()</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is empty; give it a value, or use default()</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, not a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>formulas lead into one another more than %1 deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the key is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only a record has parts such as &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no entry with this number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown name &quot;%1&quot;; for one die write 1%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown name &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a function; is a * missing before the bracket?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only charts, goals and exports may read simulation results or use with()</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a cycle: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>column %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is beyond the range of numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the closing quote is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>separate arguments with commas, and steps with new lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>% goes right after a number; for a remainder use mod(a, b)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no meaning in a formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the keys of a look-up must be fixed numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the table has no rows to interpolate between</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these rolls have too many outcomes for exact odds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are no exact odds for this use of uniform(); use dice or chance() instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>uniform() has too many outcomes to list; use dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>division by zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no square root</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no logarithm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to the power %2 is not a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the result is too large for a number (infinity)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>uniform needs the lower number first, but got %1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot roll %1 dice of %2 sides: both must be whole, with 0 to %3 dice of 1 to %4 sides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every line but the last needs a name, as in total = a + b</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an operator such as + or *</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the formula ends where %1 is needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected %1, but found &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the formula nests more than %1 deep; split it into steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is already a step named &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>comparisons do not chain; write a &lt; b and b &lt; c</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the formula is longer than %1 characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a kill must take some time, not %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>level %1 needs a negative amount of XP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the level passes %1; is the XP needed too low?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a journey needs at least one track</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a journey needs at least one activity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this track is listed twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it cannot be negative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its goal is reached</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every track is at its highest level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its time limit is reached</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no activity&apos;s condition holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the limit of %1 kills is reached</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>base value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a formula that is used as a rule takes no parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a value only while a simulation runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stacked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is too large to calculate with exactly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another program is changing it; try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is read-only, or its folder is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file cannot be used (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is read-only; make a copy with: steelyard new game.steelyard --from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is nothing to undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is nothing to redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed on disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it was saved by a newer Steelyard, in format %1; this one reads up to format %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>table &quot;%1&quot;: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the stored history is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no sample &quot;%1&quot;; there are: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a new project&apos;s path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a Steelyard project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the record %1 is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a baseline needs a name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no baseline &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a Steelyard project: the folder has no %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the list &quot;records&quot; is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>record %1 needs an &quot;id&quot; in quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it cannot be removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped. Choose Recompute from the chart&apos;s menu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit this chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recompute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as a picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a chart is saved as .png, .svg or .csv</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No charts yet. Press New chart, or right-click any number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show every chart, not only those that depend on the selected record.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dashed line in each chart shows this version of the project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charts of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as it was opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who wins a fight, and how long it takes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast a player levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hours to reach each level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kills to reach each level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level over the hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Journey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How a result changes with a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any formula of x, over a range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x squared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The odds of a dice roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The better of two d20</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bar for each record of a table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file for each table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export for the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder and at least one table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drafts are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This replaces: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list of values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a value for each key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Separated by commas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Help text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How formulas and the game&apos;s files refer to it. It can be renamed later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing in %1 to choose yet. Add a record there first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every link and formula that uses it follows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2 records)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All of its values go with it. Undo brings them back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is used here, and these places will show as problems:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In formulas: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values to try</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try it with: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slider, chart or explanation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add records to %1 first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inherited, or the field&apos;s default. Type to set its own value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add field…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing here yet. Press Add to make the first record.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change field…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename field…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete field…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click a step to go back or forward to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The beginning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a record to see all of its fields.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Content</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Studies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing uses the selected record.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a cell to see where its value comes from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpin %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right-click any number and choose Pin as a slider.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every change is saved in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin as a slider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why this number?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy its name for formulas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begin from a small working game and make it yours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A .steelyard file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The projects that you open will be listed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sample opens as your own copy, so change anything.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit your game&apos;s numbers, watch fights and levelling change, and export the files that your game loads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>varies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>empty</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
