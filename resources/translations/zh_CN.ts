<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>keeper_screen</name>
    <message>
        <source>“{text}” is not a number.</source>
        <extracomment>encounter/called_out.py</extracomment>
        <translation>“{text}”不是数字。</translation>
    </message>
    <message>
        <source>“{text}” is not a roll. Type the result (37), the dice (30 7) or the level (hard).</source>
        <extracomment>encounter/called_out.py</extracomment>
        <translation>“{text}”不是有效的骰点。请输入结果（37）、各骰点数（30 7）或成功等级（困难）。</translation>
    </message>
    <message>
        <source>The boathouse</source>
        <extracomment>encounter/example.py</extracomment>
        <translation>船屋</translation>
    </message>
    <message>
        <source>Three smugglers are feeding something that lives under the slipway. It has just come up for more.</source>
        <extracomment>encounter/example.py</extracomment>
        <translation>三个走私犯在喂养船台底下的某个东西。它刚刚又爬上来觅食了。</translation>
    </message>
    <message>
        <source>Smuggler</source>
        <extracomment>encounter/example.py</extracomment>
        <translation>走私犯</translation>
    </message>
    <message>
        <source>Slipway Thing</source>
        <extracomment>encounter/example.py</extracomment>
        <translation>船台下的怪物</translation>
    </message>
    <message>
        <source>Claw</source>
        <extracomment>encounter/example.py</extracomment>
        <translation>爪击</translation>
    </message>
    <message>
        <source>Boathook</source>
        <extracomment>encounter/example.py</extracomment>
        <translation>船钩</translation>
    </message>
    <message>
        <source>The encounter has changed since this action began.</source>
        <extracomment>encounter/session.py</extracomment>
        <translation>此行动开始后，遭遇已有变动。</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <extracomment>encounter/session.py</extracomment>
        <translation>没有可撤销的操作。</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <extracomment>encounter/session.py</extracomment>
        <translation>没有可重做的操作。</translation>
    </message>
    <message>
        <source>The file is damaged at line {line}, and is open as far as that. Lines left out: {count}.</source>
        <extracomment>encounter/session.py</extracomment>
        <translation>文件第 {line} 行损坏，已打开此前的内容，略去 {count} 行。</translation>
    </message>
    <message>
        <source>{report} The original is kept as “{file}”.</source>
        <extracomment>encounter/session.py</extracomment>
        <translation>{report} 原文件已保留为“{file}”。</translation>
    </message>
    <message>
        <source>Converted to the 7th edition: characteristics are multiplied by 5, and HP is kept.</source>
        <extracomment>readers/complete.py</extracomment>
        <translation>已转换为第七版：属性乘以 5，HP 不变。</translation>
    </message>
    <message>
        <source>The notes were cut to {most} characters.</source>
        <extracomment>readers/complete.py</extracomment>
        <translation>备注已截短至 {most} 字。</translation>
    </message>
    <message>
        <source>{weapon} has no damage, so {damage} stands in.</source>
        <extracomment>readers/complete.py</extracomment>
        <translation>{weapon}未写伤害，暂用 {damage}。</translation>
    </message>
    <message>
        <source>{weapon} has no damage: {damage} is taken from {entry}.</source>
        <extracomment>readers/complete.py</extracomment>
        <translation>{weapon}未写伤害，套用{entry}的 {damage}。</translation>
    </message>
    <message>
        <source>{weapon} takes the details that it lacks from {entry}.</source>
        <extracomment>readers/complete.py</extracomment>
        <translation>{weapon}缺少的数据已按{entry}补全。</translation>
    </message>
    <message>
        <source>{weapon} impales, as {entry} does.</source>
        <extracomment>readers/complete.py</extracomment>
        <translation>{weapon}参照{entry}，可以贯穿。</translation>
    </message>
    <message>
        <source>A PDF cannot be imported whole: copy the stat blocks from it and paste them.</source>
        <extracomment>readers/decoding.py</extracomment>
        <translation>无法直接导入 PDF：请复制其中的角色数据再粘贴。</translation>
    </message>
    <message>
        <source>This is neither text nor a spreadsheet, or its encoding is damaged.</source>
        <extracomment>readers/decoding.py</extracomment>
        <translation>这既不是文本也不是表格，或者编码已损坏。</translation>
    </message>
    <message>
        <source>This JSON holds no character from Dhole’s House, Foundry, CCFOLIA or Keeper’s Screen.</source>
        <extracomment>readers/documents/__init__.py</extracomment>
        <translation>这份 JSON 里没有 Dhole’s House、Foundry、CCFOLIA 或 Keeper’s Screen 的角色。</translation>
    </message>
    <message>
        <source>This JSON is nested more than {most} deep.</source>
        <extracomment>readers/documents/__init__.py</extracomment>
        <translation>这份 JSON 的嵌套超过 {most} 层。</translation>
    </message>
    <message>
        <source>This JSON is broken at line {line}, column {column}: {cause}.</source>
        <extracomment>readers/documents/__init__.py</extracomment>
        <translation>这份 JSON 第 {line} 行第 {column} 列有误：{cause}。</translation>
    </message>
    <message>
        <source>This JSON holds a number that is too long to read.</source>
        <extracomment>readers/documents/__init__.py</extracomment>
        <translation>这份 JSON 里有数字过长，无法读取。</translation>
    </message>
    <message>
        <source>CCFOLIA</source>
        <extracomment>readers/documents/ccfolia.py</extracomment>
        <translation>CCFOLIA</translation>
    </message>
    <message>
        <source>Dhole’s House</source>
        <extracomment>readers/documents/dholes_house.py</extracomment>
        <translation>Dhole’s House</translation>
    </message>
    <message>
        <source>Foundry VTT</source>
        <extracomment>readers/documents/foundry.py</extracomment>
        <translation>Foundry VTT</translation>
    </message>
    <message>
        <source>{label} is saved as {stored}, but Foundry works it out afresh: {derived} is used.</source>
        <extracomment>readers/documents/foundry.py</extracomment>
        <translation>{label}存为 {stored}，但 Foundry 会重新计算，故采用 {derived}。</translation>
    </message>
    <message>
        <source>Keeper’s Screen JSON</source>
        <extracomment>readers/documents/own.py</extracomment>
        <translation>Keeper’s Screen JSON</translation>
    </message>
    <message>
        <source>These characters were saved in version {version} of the format: update Keeper’s Screen.</source>
        <extracomment>readers/documents/own.py</extracomment>
        <translation>这些角色的格式版本为 {version}，请更新 Keeper’s Screen。</translation>
    </message>
    <message>
        <source>The weapon “{name}” could not be read.</source>
        <extracomment>readers/documents/own.py</extracomment>
        <translation>无法读取武器“{name}”。</translation>
    </message>
    <message>
        <source>One character can have at most {most} skills.</source>
        <extracomment>readers/draft.py</extracomment>
        <translation>每个角色最多 {most} 项技能。</translation>
    </message>
    <message>
        <source>One character can have at most {most} weapons.</source>
        <extracomment>readers/draft.py</extracomment>
        <translation>每个角色最多 {most} 件武器。</translation>
    </message>
    <message>
        <source>{stat} is given only as dice, {dice}, and is left empty.</source>
        <extracomment>readers/draft.py</extracomment>
        <translation>{stat}只给了骰子 {dice}，已留空。</translation>
    </message>
    <message>
        <source>No name was found, so “{name}” stands in.</source>
        <extracomment>readers/draft.py</extracomment>
        <translation>未找到名字，暂用“{name}”。</translation>
    </message>
    <message>
        <source>The name was cut to {most} characters.</source>
        <extracomment>readers/draft.py</extracomment>
        <translation>名字已截短至 {most} 字。</translation>
    </message>
    <message>
        <source>{label}: “{text}” could not be read.</source>
        <extracomment>readers/draft.py</extracomment>
        <translation>{label}：无法读取“{text}”。</translation>
    </message>
    <message>
        <source>{label} is given as {first} and as {second}: {first} is used.</source>
        <extracomment>readers/draft.py</extracomment>
        <translation>{label}有 {first} 和 {second} 两个值，采用 {first}。</translation>
    </message>
    <message>
        <source>These numbers look older than the 7th edition: characteristics run from 3 to 18.</source>
        <extracomment>readers/draft.py</extracomment>
        <translation>属性在 3 到 18 之间，像是第七版之前的数据。</translation>
    </message>
    <message>
        <source>HP is stated as {stated}, though CON and SIZ give {derived}.</source>
        <extracomment>readers/draft.py</extracomment>
        <translation>HP 写的是 {stated}，按体质和体型算应为 {derived}。</translation>
    </message>
    <message>
        <source>The damage bonus is stated as {stated}, though STR and SIZ give {derived}.</source>
        <extracomment>readers/draft.py</extracomment>
        <translation>伤害加值写的是 {stated}，按力量和体型算应为 {derived}。</translation>
    </message>
    <message>
        <source>Build is stated as {stated}, though STR and SIZ give {derived}.</source>
        <extracomment>readers/draft.py</extracomment>
        <translation>体格写的是 {stated}，按力量和体型算应为 {derived}。</translation>
    </message>
    <message>
        <source>There are more than {most} characters here: import them in parts.</source>
        <extracomment>readers/reading.py</extracomment>
        <translation>角色超过 {most} 个，请分批导入。</translation>
    </message>
    <message>
        <source>This text holds more than {most} numbers: import it in parts.</source>
        <extracomment>readers/reading.py</extracomment>
        <translation>文本中的数字超过 {most} 个，请分批导入。</translation>
    </message>
    <message>
        <source>There is nothing to import: the text is empty.</source>
        <extracomment>readers/recognise.py</extracomment>
        <translation>文本为空，没有可导入的内容。</translation>
    </message>
    <message>
        <source>No character was found in the text that starts “{start}”. A stat block needs values such as STR 60 or HP 12.</source>
        <extracomment>readers/recognise.py</extracomment>
        <translation>以“{start}”开头的文本中没有找到角色。角色数据须含有“力量 60”“HP 12”这样的数值。</translation>
    </message>
    <message>
        <source>{file} cannot be read: {cause}.</source>
        <extracomment>readers/recognise.py</extracomment>
        <translation>无法读取 {file}：{cause}。</translation>
    </message>
    <message>
        <source>{place}: {fault}</source>
        <extracomment>readers/recognise.py</extracomment>
        <translation>{place}：{fault}</translation>
    </message>
    <message>
        <source>This is larger than {most} MB, which is the most that can be imported.</source>
        <extracomment>readers/recognise.py</extracomment>
        <translation>内容超过 {most} MB 的导入上限。</translation>
    </message>
    <message>
        <source>Dice bot’s .st string</source>
        <extracomment>readers/st.py</extracomment>
        <translation>骰娘 .st 指令</translation>
    </message>
    <message>
        <source>Stat block</source>
        <extracomment>readers/statblock/__init__.py</extracomment>
        <translation>角色数据</translation>
    </message>
    <message>
        <source>These groups have too many columns for the text that they share: import them in parts.</source>
        <extracomment>readers/statblock/filling.py</extracomment>
        <translation>这几组角色共用一段文本，但列数太多，请分批导入。</translation>
    </message>
    <message>
        <source>{used} is taken from “{text}”.</source>
        <extracomment>readers/statblock/filling.py</extracomment>
        <translation>从“{text}”中取 {used}。</translation>
    </message>
    <message>
        <source>“{text}” has {count} values: {used} is used.</source>
        <extracomment>readers/statblock/filling.py</extracomment>
        <translation>“{text}”有 {count} 个值，采用 {used}。</translation>
    </message>
    <message>
        <source>{stat} is given as {span}: {used} is used.</source>
        <extracomment>readers/statblock/filling.py</extracomment>
        <translation>{stat}写的是 {span}，采用 {used}。</translation>
    </message>
    <message>
        <source>A table can have at most {most} cells.</source>
        <extracomment>readers/tables/__init__.py</extracomment>
        <translation>表格最多 {most} 个单元格。</translation>
    </message>
    <message>
        <source>Excel character sheet</source>
        <extracomment>readers/tables/form.py</extracomment>
        <translation>Excel 角色卡</translation>
    </message>
    <message>
        <source>Table</source>
        <extracomment>readers/tables/roster.py</extracomment>
        <translation>表格</translation>
    </message>
    <message>
        <source>This row has more cells than the header: its values may be out of place.</source>
        <extracomment>readers/tables/roster.py</extracomment>
        <translation>此行的单元格比表头多，数值可能错位。</translation>
    </message>
    <message>
        <source>No character was found in this workbook. A table needs headers such as Name, STR and HP.</source>
        <extracomment>readers/tables/workbook.py</extracomment>
        <translation>工作簿中没有找到角色。表格须有“姓名”“力量”“HP”这样的表头。</translation>
    </message>
    <message>
        <source>This is not an xlsx workbook that can be opened: save it again as xlsx or CSV.</source>
        <extracomment>readers/tables/workbook.py</extracomment>
        <translation>无法作为 xlsx 工作簿打开，请另存为 xlsx 或 CSV。</translation>
    </message>
    <message>
        <source>This workbook is damaged: {cause}.</source>
        <extracomment>readers/tables/workbook.py</extracomment>
        <translation>工作簿已损坏：{cause}。</translation>
    </message>
    <message>
        <source>This workbook unpacks to more than {most} MB.</source>
        <extracomment>readers/tables/workbook.py</extracomment>
        <translation>工作簿解压后超过 {most} MB。</translation>
    </message>
    <message>
        <source>Heavy jacket</source>
        <extracomment>rules/armoury.py</extracomment>
        <translation>厚夹克</translation>
    </message>
    <message>
        <source>WWI helmet</source>
        <extracomment>rules/armoury.py</extracomment>
        <translation>一战钢盔</translation>
    </message>
    <message>
        <source>1″ hardwood</source>
        <extracomment>rules/armoury.py</extracomment>
        <translation>1 英寸硬木</translation>
    </message>
    <message>
        <source>Modern helmet</source>
        <extracomment>rules/armoury.py</extracomment>
        <translation>现代头盔</translation>
    </message>
    <message>
        <source>Kevlar vest</source>
        <extracomment>rules/armoury.py</extracomment>
        <translation>凯夫拉背心</translation>
    </message>
    <message>
        <source>Military body armour</source>
        <extracomment>rules/armoury.py</extracomment>
        <translation>军用防弹衣</translation>
    </message>
    <message>
        <source>1.5″ bulletproof glass</source>
        <extracomment>rules/armoury.py</extracomment>
        <translation>1.5 英寸防弹玻璃</translation>
    </message>
    <message>
        <source>1″ steel plate</source>
        <extracomment>rules/armoury.py</extracomment>
        <translation>1 英寸钢板</translation>
    </message>
    <message>
        <source>Large sandbag</source>
        <extracomment>rules/armoury.py</extracomment>
        <translation>大沙袋</translation>
    </message>
    <message>
        <source>{who} is already stabilised, and needs Medicine.</source>
        <extracomment>rules/care.py</extracomment>
        <translation>{who} 伤势已稳定，接下来需要医学。</translation>
    </message>
    <message>
        <source>{who} has no injury from the last hour that First Aid can still help.</source>
        <extracomment>rules/care.py</extracomment>
        <translation>{who} 没有一小时内仍可急救的伤。</translation>
    </message>
    <message>
        <source>Medicine takes an hour: end the fight first.</source>
        <extracomment>rules/care.py</extracomment>
        <translation>医学治疗需要一小时，请先结束战斗。</translation>
    </message>
    <message>
        <source>{who} must be stabilised with First Aid before Medicine can help.</source>
        <extracomment>rules/care.py</extracomment>
        <translation>{who} 须先经急救稳定伤势，才能用医学治疗。</translation>
    </message>
    <message>
        <source>{who} has no injury that Medicine can still help.</source>
        <extracomment>rules/care.py</extracomment>
        <translation>{who} 没有仍可用医学治疗的伤。</translation>
    </message>
    <message>
        <source>{who} is dead.</source>
        <extracomment>rules/care.py</extracomment>
        <translation>{who} 已死亡。</translation>
    </message>
    <message>
        <source>“{text}” is not a Sanity loss: write it like 0/1D6.</source>
        <extracomment>rules/character.py</extracomment>
        <translation>“{text}”不是有效的理智损失，请写成 0/1D6 的形式。</translation>
    </message>
    <message>
        <source>A name must have 1 to {most} characters.</source>
        <extracomment>rules/character.py</extracomment>
        <translation>名字须为 1 到 {most} 个字。</translation>
    </message>
    <message>
        <source>Notes can have at most {most} characters.</source>
        <extracomment>rules/character.py</extracomment>
        <translation>备注最多 {most} 字。</translation>
    </message>
    <message>
        <source>Choose at least one character.</source>
        <extracomment>rules/campaign.py</extracomment>
        <translation>请至少选择一个角色。</translation>
    </message>
    <message>
        <source>A {skill} check cannot be pushed.</source>
        <extracomment>rules/checks.py</extracomment>
        <translation>{skill}检定不能孤注一掷。</translation>
    </message>
    <message>
        <source>An opposed check needs two different characters.</source>
        <extracomment>rules/checks.py</extracomment>
        <translation>对抗检定需要两个不同的角色。</translation>
    </message>
    <message>
        <source>“{text}” has no dice to roll.</source>
        <extracomment>rules/checks.py</extracomment>
        <translation>“{text}”里没有可掷的骰子。</translation>
    </message>
    <message>
        <source>There is nothing to note.</source>
        <extracomment>rules/checks.py</extracomment>
        <translation>没有可记录的内容。</translation>
    </message>
    <message>
        <source>Pass from a minute to {most} days at a time, and stop short of the year 10000.</source>
        <extracomment>rules/clock.py</extracomment>
        <translation>每次可推进 1 分钟到 {most} 天，且不能到达公元 10000 年。</translation>
    </message>
    <message>
        <source>{who} has no air, which is counted in rounds. Settle that first.</source>
        <extracomment>rules/clock.py</extracomment>
        <translation>{who} 正在窒息，须按轮结算，请先处理。</translation>
    </message>
    <message>
        <source>Too much falls due in that time. Pass it in shorter stretches.</source>
        <extracomment>rules/clock.py</extracomment>
        <translation>这段时间里要结算的事太多，请分几次推进。</translation>
    </message>
    <message>
        <source>{who} has no weapon called “{weapon}”.</source>
        <extracomment>rules/combatant.py</extracomment>
        <translation>{who} 没有名为“{weapon}”的武器。</translation>
    </message>
    <message>
        <source>{who} must first pick up the {weapon}.</source>
        <extracomment>rules/combatant.py</extracomment>
        <translation>{who} 须先捡起{weapon}。</translation>
    </message>
    <message>
        <source>An encounter can have at most {most} combatants.</source>
        <extracomment>rules/company.py</extracomment>
        <translation>一场遭遇最多 {most} 名参战者。</translation>
    </message>
    <message>
        <source>Somebody else here is called “{name}”.</source>
        <extracomment>rules/company.py</extracomment>
        <translation>这里已经有人叫“{name}”了。</translation>
    </message>
    <message>
        <source>{dice} has too many outcomes to count.</source>
        <extracomment>rules/dice.py</extracomment>
        <translation>{dice} 的可能结果太多，无法计算。</translation>
    </message>
    <message>
        <source>A dice expression can have at most {most} characters.</source>
        <extracomment>rules/dice.py</extracomment>
        <translation>骰子表达式最多 {most} 个字符。</translation>
    </message>
    <message>
        <source>One roll can have at most {most} dice.</source>
        <extracomment>rules/dice.py</extracomment>
        <translation>一次最多掷 {most} 颗骰子。</translation>
    </message>
    <message>
        <source>The total of “{text}” would be too large.</source>
        <extracomment>rules/dice.py</extracomment>
        <translation>“{text}”的结果过大。</translation>
    </message>
    <message>
        <source>In “{text}”, divide by a plain number above 0.</source>
        <extracomment>rules/dice.py</extracomment>
        <translation>“{text}”中的除数须是大于 0 的数字。</translation>
    </message>
    <message>
        <source>“{text}” stops short: a number or dice such as 1D6 should follow.</source>
        <extracomment>rules/dice.py</extracomment>
        <translation>“{text}”没写完：后面应有数字或 1D6 这样的骰子。</translation>
    </message>
    <message>
        <source>“{text}” has a bracket that is not closed.</source>
        <extracomment>rules/dice.py</extracomment>
        <translation>“{text}”缺少右括号。</translation>
    </message>
    <message>
        <source>“{text}” names a damage bonus, and there is none to use here.</source>
        <extracomment>rules/dice.py</extracomment>
        <translation>“{text}”含有伤害加值，但这里没有可用的伤害加值。</translation>
    </message>
    <message>
        <source>“{text}”: roll from 1 to {most} dice.</source>
        <extracomment>rules/dice.py</extracomment>
        <translation>“{text}”：骰子数须为 1 到 {most}。</translation>
    </message>
    <message>
        <source>“{text}”: a die has from 1 to {most} sides.</source>
        <extracomment>rules/dice.py</extracomment>
        <translation>“{text}”：骰子面数须为 1 到 {most}。</translation>
    </message>
    <message>
        <source>“{text}” is not a dice expression: “{part}” is out of place.</source>
        <extracomment>rules/dice.py</extracomment>
        <translation>“{text}”不是骰子表达式：“{part}”不该出现在这里。</translation>
    </message>
    <message>
        <source>The {weapon} is not a firearm.</source>
        <extracomment>rules/guns.py</extracomment>
        <translation>{weapon}不是枪械。</translation>
    </message>
    <message>
        <source>The {weapon} is jammed.</source>
        <extracomment>rules/guns.py</extracomment>
        <translation>{weapon}卡壳了。</translation>
    </message>
    <message>
        <source>The {weapon} is empty.</source>
        <extracomment>rules/guns.py</extracomment>
        <translation>{weapon}没有子弹了。</translation>
    </message>
    <message>
        <source>That takes {bullets} bullets, and the {weapon} has {left}.</source>
        <extracomment>rules/guns.py</extracomment>
        <translation>需要 {bullets} 发子弹，但{weapon}只剩 {left} 发。</translation>
    </message>
    <message>
        <source>A bow cannot be readied for DEX+50.</source>
        <extracomment>rules/guns.py</extracomment>
        <translation>弓不能靠备枪获得敏捷+50。</translation>
    </message>
    <message>
        <source>The {weapon} needs no reloading.</source>
        <extracomment>rules/guns.py</extracomment>
        <translation>{weapon}无需装填。</translation>
    </message>
    <message>
        <source>The {weapon} is not jammed.</source>
        <extracomment>rules/guns.py</extracomment>
        <translation>{weapon}没有卡壳。</translation>
    </message>
    <message>
        <source>{owner}: {field} is {value}, and must be from {least} to {most}.</source>
        <extracomment>rules/limits.py</extracomment>
        <translation>{owner}：{field}为{value}，须在 {least} 到 {most} 之间。</translation>
    </message>
    <message>
        <source>{target} is too big for a manoeuvre by {who}: Build {theirs} against {own}.</source>
        <extracomment>rules/manoeuvres.py</extracomment>
        <translation>{target} 体格太大，{who} 无法对其使用战技：体格 {theirs} 对 {own}。</translation>
    </message>
    <message>
        <source>{who} is not held by {target}.</source>
        <extracomment>rules/manoeuvres.py</extracomment>
        <translation>{who} 没有被 {target} 擒抱。</translation>
    </message>
    <message>
        <source>{who} has dropped nothing.</source>
        <extracomment>rules/manoeuvres.py</extracomment>
        <translation>{who} 没有掉落武器。</translation>
    </message>
    <message>
        <source>{who} is holding nobody.</source>
        <extracomment>rules/manoeuvres.py</extracomment>
        <translation>{who} 没有擒抱任何人。</translation>
    </message>
    <message>
        <source>{who} needs somebody else to attack.</source>
        <extracomment>rules/melee.py</extracomment>
        <translation>{who} 不能攻击自己，请另选目标。</translation>
    </message>
    <message>
        <source>A counter-manoeuvre needs a goal.</source>
        <extracomment>rules/melee.py</extracomment>
        <translation>以战技反击须选择目的。</translation>
    </message>
    <message>
        <source>The {weapon} is for shooting, not for a melee attack.</source>
        <extracomment>rules/melee.py</extracomment>
        <translation>{weapon}用于射击，不能用于近战攻击。</translation>
    </message>
    <message>
        <source>A thrown weapon can be dodged, but not fought back against.</source>
        <extracomment>rules/melee.py</extracomment>
        <translation>投掷武器只能闪避，不能反击。</translation>
    </message>
    <message>
        <source>{who} can throw that {yards} yards at most.</source>
        <extracomment>rules/melee.py</extracomment>
        <translation>{who} 最远只能投 {yards} 码。</translation>
    </message>
    <message>
        <source>{who} cannot fight back with the {weapon}.</source>
        <extracomment>rules/melee.py</extracomment>
        <translation>{who} 不能用{weapon}反击。</translation>
    </message>
    <message>
        <source>This has too many outcomes to count.</source>
        <extracomment>rules/odds.py</extracomment>
        <translation>可能的结果太多，无法计算。</translation>
    </message>
    <message>
        <source>{who} is unconscious.</source>
        <extracomment>rules/order.py</extracomment>
        <translation>{who} 已昏迷。</translation>
    </message>
    <message>
        <source>{who} has fled.</source>
        <extracomment>rules/order.py</extracomment>
        <translation>{who} 已逃离。</translation>
    </message>
    <message>
        <source>{who} dived for cover, and has no attack this turn.</source>
        <extracomment>rules/order.py</extracomment>
        <translation>{who} 寻找过掩护，本回合不能攻击。</translation>
    </message>
    <message>
        <source>{who} has no gun.</source>
        <extracomment>rules/overrides.py</extracomment>
        <translation>{who} 没有枪。</translation>
    </message>
    <message>
        <source>CON {when}</source>
        <extracomment>rules/owed.py</extracomment>
        <translation>{when}体质检定</translation>
    </message>
    <message>
        <source>chokes each round</source>
        <extracomment>rules/owed.py</extracomment>
        <translation>每轮受窒息伤害</translation>
    </message>
    <message>
        <source>no air, CON each round</source>
        <extracomment>rules/owed.py</extracomment>
        <translation>窒息，每轮体质检定</translation>
    </message>
    <message>
        <source>{cost} Luck to stay awake next round</source>
        <extracomment>rules/owed.py</extracomment>
        <translation>下轮保持清醒需 {cost} 幸运</translation>
    </message>
    <message>
        <source>loses this round&apos;s attack</source>
        <extracomment>rules/owed.py</extracomment>
        <translation>本轮不能攻击</translation>
    </message>
    <message>
        <source>loses next round&apos;s attack</source>
        <extracomment>rules/owed.py</extracomment>
        <translation>下轮不能攻击</translation>
    </message>
    <message>
        <source>{weapon} jammed, rounds to clear: {work}</source>
        <extracomment>rules/owed.py</extracomment>
        <translation>{weapon}卡壳，排除需 {work} 轮</translation>
    </message>
    <message>
        <source>one more round to load the belt</source>
        <extracomment>rules/owed.py</extracomment>
        <translation>换弹链还需 1 轮</translation>
    </message>
    <message>
        <source>insane for {time} more</source>
        <extracomment>rules/owed.py</extracomment>
        <translation>疯狂还剩 {time}</translation>
    </message>
    <message>
        <source>recovery check in {time}</source>
        <extracomment>rules/owed.py</extracomment>
        <translation>{time}后恢复检定</translation>
    </message>
    <message>
        <source>at the end of next round</source>
        <extracomment>rules/owed.py</extracomment>
        <translation>下轮结束时</translation>
    </message>
    <message>
        <source>at the end of this round</source>
        <extracomment>rules/owed.py</extracomment>
        <translation>本轮结束时</translation>
    </message>
    <message>
        <source>each round, once the rounds start</source>
        <extracomment>rules/owed.py</extracomment>
        <translation>开战后每轮</translation>
    </message>
    <message>
        <source>in {time}</source>
        <extracomment>rules/owed.py</extracomment>
        <translation>{time}后</translation>
    </message>
    <message>
        <source>1 day</source>
        <extracomment>rules/owed.py</extracomment>
        <translation>1 天</translation>
    </message>
    <message>
        <source>{days} days</source>
        <extracomment>rules/owed.py</extracomment>
        <translation>{days} 天</translation>
    </message>
    <message>
        <source>{days} {hours} h</source>
        <extracomment>rules/owed.py</extracomment>
        <translation>{days} {hours} 小时</translation>
    </message>
    <message>
        <source>{hours} h {minutes} min</source>
        <extracomment>rules/owed.py</extracomment>
        <translation>{hours} 小时 {minutes} 分</translation>
    </message>
    <message>
        <source>{hours} h</source>
        <extracomment>rules/owed.py</extracomment>
        <translation>{hours} 小时</translation>
    </message>
    <message>
        <source>{minutes} min</source>
        <extracomment>rules/owed.py</extracomment>
        <translation>{minutes} 分钟</translation>
    </message>
    <message>
        <source>{name} {sign}{dice} a round</source>
        <extracomment>rules/owed.py</extracomment>
        <translation>{name}，每轮 {sign}{dice}</translation>
    </message>
    <message>
        <source>{name}, rounds left: {rounds}</source>
        <extracomment>rules/owed.py</extracomment>
        <translation>{name}，还剩 {rounds} 轮</translation>
    </message>
    <message>
        <source>{name}, {time} left</source>
        <extracomment>rules/owed.py</extracomment>
        <translation>{name}，还剩 {time}</translation>
    </message>
    <message>
        <source>{name}, until removed</source>
        <extracomment>rules/owed.py</extracomment>
        <translation>{name}，直到解除</translation>
    </message>
    <message>
        <source>The investigators are down or have fled</source>
        <extracomment>rules/owed.py</extracomment>
        <translation>调查员均已倒下或逃离</translation>
    </message>
    <message>
        <source>No investigator can fight on</source>
        <extracomment>rules/owed.py</extracomment>
        <translation>调查员均无法再战</translation>
    </message>
    <message>
        <source>The foes are down or have fled</source>
        <extracomment>rules/owed.py</extracomment>
        <translation>敌人均已倒下或逃离</translation>
    </message>
    <message>
        <source>No foe can fight on</source>
        <extracomment>rules/owed.py</extracomment>
        <translation>敌人均无法再战</translation>
    </message>
    <message>
        <source>A D100 shows 1 to 100, not {result}.</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>D100 只能是 1 到 100，不会是 {result}。</translation>
    </message>
    <message>
        <source>Tens dice for this roll: {count}, not {given}.</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>这次应有 {count} 颗十位骰，而不是 {given} 颗。</translation>
    </message>
    <message>
        <source>A tens die shows 00, 10 … 90, and the units die 0 to 9.</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>十位骰为 00、10……90，个位骰为 0 到 9。</translation>
    </message>
    <message>
        <source>Dice in {dice}: {count}, not {given}.</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>{dice} 有 {count} 颗骰子，而不是 {given} 颗。</translation>
    </message>
    <message>
        <source>A D{sides} cannot show {face}.</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>D{sides} 掷不出 {face}。</translation>
    </message>
    <message>
        <source>{dice} cannot show {total}: it runs from {least} to {most}.</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>{dice} 掷不出 {total}：范围是 {least} 到 {most}。</translation>
    </message>
    <message>
        <source>The fight has already started.</source>
        <extracomment>rules/rounds.py</extracomment>
        <translation>战斗已经开始。</translation>
    </message>
    <message>
        <source>Add somebody before starting a fight.</source>
        <extracomment>rules/rounds.py</extracomment>
        <translation>请先添加角色，再开始战斗。</translation>
    </message>
    <message>
        <source>{who} is dying: by this table&apos;s rule, rounds go on until that is settled.</source>
        <extracomment>rules/rounds.py</extracomment>
        <translation>{who} 正处于濒死：按本桌房规，须继续逐轮结算，直到有结果。</translation>
    </message>
    <message>
        <source>There is nobody to change places with.</source>
        <extracomment>rules/rounds.py</extracomment>
        <translation>没有可以交换位置的人。</translation>
    </message>
    <message>
        <source>{who} is held, and must first break free.</source>
        <extracomment>rules/rounds.py</extracomment>
        <translation>{who} 被擒抱，须先挣脱。</translation>
    </message>
    <message>
        <source>No fight is running.</source>
        <extracomment>rules/rounds.py</extracomment>
        <translation>当前没有战斗。</translation>
    </message>
    <message>
        <source>{who} has already had a turn this round.</source>
        <extracomment>rules/rounds.py</extracomment>
        <translation>{who} 本轮已经行动过。</translation>
    </message>
    <message>
        <source>That does not answer the question.</source>
        <extracomment>rules/running.py</extracomment>
        <translation>这个回答与问题不符。</translation>
    </message>
    <message>
        <source>{who} is not insane, and has no delusion to see through.</source>
        <extracomment>rules/sanity.py</extracomment>
        <translation>{who} 没有陷入疯狂，没有幻觉可识破。</translation>
    </message>
    <message>
        <source>Out of range: the {weapon} reaches {yards} yards.</source>
        <extracomment>rules/shots.py</extracomment>
        <translation>超出射程：{weapon}最远 {yards} 码。</translation>
    </message>
    <message>
        <source>Fire from 1 to {most} shots or volleys.</source>
        <extracomment>rules/shots.py</extracomment>
        <translation>射击次数或弹幕组数须为 1 到 {most}。</translation>
    </message>
    <message>
        <source>Shots a round from the {weapon}: {most} at most.</source>
        <extracomment>rules/shots.py</extracomment>
        <translation>{weapon}每轮最多射击 {most} 次。</translation>
    </message>
    <message>
        <source>Loading and firing at once is a single shot.</source>
        <extracomment>rules/shots.py</extracomment>
        <translation>装填后立即射击只能开一枪。</translation>
    </message>
    <message>
        <source>{who} is held, and cannot dive for cover.</source>
        <extracomment>rules/shots.py</extracomment>
        <translation>{who} 被擒抱，无法寻找掩护。</translation>
    </message>
    <message>
        <source>Volley {number} would be harder than a critical: it is impossible.</source>
        <extracomment>rules/shots.py</extracomment>
        <translation>第 {number} 组弹幕的难度超过大成功，不可能命中。</translation>
    </message>
    <message>
        <source>The {weapon} has no automatic fire.</source>
        <extracomment>rules/shots.py</extracomment>
        <translation>{weapon}不能全自动射击。</translation>
    </message>
    <message>
        <source>Volley {number}: at this skill, fire 1 to {most} bullets.</source>
        <extracomment>rules/shots.py</extracomment>
        <translation>第 {number} 组弹幕：按此技能值，只能射出 1 到 {most} 发。</translation>
    </message>
    <message>
        <source>Somebody in this action is no longer in the encounter.</source>
        <extracomment>rules/state.py</extracomment>
        <translation>此行动涉及的角色已不在遭遇中。</translation>
    </message>
    <message>
        <source>Nobody here is called “{name}”.</source>
        <extracomment>readers/bot_line.py</extracomment>
        <translation>这里没有人叫“{name}”。</translation>
    </message>
    <message>
        <source>This needs a character, and there is nobody here yet.</source>
        <extracomment>readers/bot_line.py</extracomment>
        <translation>这需要一个角色，但这里还没有人。</translation>
    </message>
    <message>
        <source>A name must follow @.</source>
        <extracomment>readers/bot_line.py</extracomment>
        <translation>@ 后面须跟名字。</translation>
    </message>
    <message>
        <source>No investigator here is awake.</source>
        <extracomment>readers/bot_line.py</extracomment>
        <translation>这里没有清醒的调查员。</translation>
    </message>
    <message>
        <source>“{name}” could be {one} or {other}.</source>
        <extracomment>readers/bot_line.py</extracomment>
        <translation>“{name}”可能是 {one}，也可能是 {other}。</translation>
    </message>
    <message>
        <source>A roll has at most {most} bonus or penalty dice.</source>
        <extracomment>readers/bot_line.py</extracomment>
        <translation>奖励骰或惩罚骰最多 {most} 个。</translation>
    </message>
    <message>
        <source>Repeat a roll from 1 to {most} times.</source>
        <extracomment>readers/bot_line.py</extracomment>
        <translation>重复次数须为 1 到 {most}。</translation>
    </message>
    <message>
        <source>“{name}” is not a skill here. Tab completes a skill&apos;s name.</source>
        <extracomment>readers/bot_line.py</extracomment>
        <translation>没有“{name}”这项技能。按 Tab 可补全技能名。</translation>
    </message>
    <message>
        <source>Name a skill or a number, as in {example}.</source>
        <extracomment>readers/bot_rolls.py</extracomment>
        <translation>请写出技能或数值，如 {example}。</translation>
    </message>
    <message>
        <source>{who} has no value for that. Give the whole number.</source>
        <extracomment>readers/bot_rolls.py</extracomment>
        <translation>{who} 没有这项数值，请直接写出完整的目标值。</translation>
    </message>
    <message>
        <source>A check is against at most {most}.</source>
        <extracomment>readers/bot_rolls.py</extracomment>
        <translation>检定的目标值最高为 {most}。</translation>
    </message>
    <message>
        <source>An opposed check takes two characters, as in {example}.</source>
        <extracomment>readers/bot_rolls.py</extracomment>
        <translation>对抗检定需要两个角色，如 {example}。</translation>
    </message>
    <message>
        <source>Give the Sanity loss, as in {example}.</source>
        <extracomment>readers/bot_rolls.py</extracomment>
        <translation>请写出理智损失，如 {example}。</translation>
    </message>
    <message>
        <source>“{part}” is out of place. Write it like {example}.</source>
        <extracomment>readers/bot_rolls.py</extracomment>
        <translation>“{part}”不该出现在这里。请写成 {example} 的形式。</translation>
    </message>
    <message>
        <source>“.st {word}” is not supported here. Use the character&apos;s editor.</source>
        <extracomment>readers/bot_sheet.py</extracomment>
        <translation>不支持“.st {word}”，请在角色编辑器中修改。</translation>
    </message>
    <message>
        <source>Give a value, as in {example}.</source>
        <extracomment>readers/bot_sheet.py</extracomment>
        <translation>请写出数值，如 {example}。</translation>
    </message>
    <message>
        <source>“{part}” is not a name and a number, as in .st hp-3. For a whole character, use Paste characters.</source>
        <extracomment>readers/bot_sheet.py</extracomment>
        <translation>“{part}”不是 .st hp-3 这样的名称加数值。录入整张卡请用“粘贴角色”。</translation>
    </message>
    <message>
        <source>“{name}” cannot be set from here. Use the character&apos;s editor.</source>
        <extracomment>readers/bot_sheet.py</extracomment>
        <translation>“{name}”不能在这里设置，请在角色编辑器中修改。</translation>
    </message>
    <message>
        <source>A gain on a failed roll is not supported. Write it like {example}.</source>
        <extracomment>readers/bot_sheet.py</extracomment>
        <translation>不支持检定失败时的成长值。请写成 {example} 的形式。</translation>
    </message>
    <message>
        <source>{skill} does not improve by a roll.</source>
        <extracomment>readers/bot_sheet.py</extracomment>
        <translation>{skill}不能通过检定成长。</translation>
    </message>
    <message>
        <source>A line can have at most {most} characters.</source>
        <extracomment>readers/dice_line.py</extracomment>
        <translation>一行最多 {most} 个字符。</translation>
    </message>
    <message>
        <source>Type dice or a command, as in {example}.</source>
        <extracomment>readers/dice_line.py</extracomment>
        <translation>请输入骰子或指令，如 {example}。</translation>
    </message>
    <message>
        <source>“{word}” is not supported here. The commands are .r .rh .ra .rav .sc .en .st .note and CC.</source>
        <extracomment>readers/dice_line.py</extracomment>
        <translation>不支持“{word}”。可用指令有 .r .rh .ra .rav .sc .en .st .note 和 CC。</translation>
    </message>
    <message>
        <source>“{word}” is not dice, a skill or a command. To write in the log, start with #.</source>
        <extracomment>readers/dice_line.py</extracomment>
        <translation>“{word}”不是骰子、技能或指令。想写入日志，请以 # 开头。</translation>
    </message>
    <message>
        <source>Tick at least one character.</source>
        <extracomment>rules/arrivals.py</extracomment>
        <translation>请至少勾选一个角色。</translation>
    </message>
    <message>
        <source>penniless</source>
        <extracomment>rules/creation.py</extracomment>
        <translation>身无分文</translation>
    </message>
    <message>
        <source>poor</source>
        <extracomment>rules/creation.py</extracomment>
        <translation>贫穷</translation>
    </message>
    <message>
        <source>average</source>
        <extracomment>rules/creation.py</extracomment>
        <translation>标准</translation>
    </message>
    <message>
        <source>wealthy</source>
        <extracomment>rules/creation.py</extracomment>
        <translation>小康</translation>
    </message>
    <message>
        <source>rich</source>
        <extracomment>rules/creation.py</extracomment>
        <translation>富裕</translation>
    </message>
    <message>
        <source>super rich</source>
        <extracomment>rules/creation.py</extracomment>
        <translation>豪富</translation>
    </message>
    <message>
        <source>There is no {value} left to give.</source>
        <extracomment>rules/creation.py</extracomment>
        <translation>{value} 已经分配完了。</translation>
    </message>
    <message>
        <source>Luck is 3D6×5: a multiple of 5, from 15 to 90.</source>
        <extracomment>rules/creation.py</extracomment>
        <translation>幸运为 3D6×5，即 15 到 90 之间 5 的倍数。</translation>
    </message>
    <message>
        <source>{skill} cannot be chosen there.</source>
        <extracomment>rules/creation.py</extracomment>
        <translation>这里不能选{skill}。</translation>
    </message>
    <message>
        <source>{skill} is chosen more than once.</source>
        <extracomment>rules/creation.py</extracomment>
        <translation>{skill}重复选择了。</translation>
    </message>
    <message>
        <source>{skill} would fall from {base} to {value}.</source>
        <extracomment>rules/creation.py</extracomment>
        <translation>{skill}会从 {base} 降到 {value}。</translation>
    </message>
    <message>
        <source>HP is {hp}, which is more than the maximum of {most}.</source>
        <extracomment>rules/revisions.py</extracomment>
        <translation>HP 为 {hp}，超过了上限 {most}。</translation>
    </message>
    <message>
        <source>{who} has no {value} to change. Set it first.</source>
        <extracomment>rules/shorthand.py</extracomment>
        <translation>{who} 还没有{value}的数值，请先设置。</translation>
    </message>
    <message>
        <source>{skill} does not improve by ticks.</source>
        <extracomment>rules/ticks.py</extracomment>
        <translation>{skill}不能通过成长标记提升。</translation>
    </message>
    <message>
        <source>{who} has a tick for {skill} already.</source>
        <extracomment>rules/ticks.py</extracomment>
        <translation>{who} 的{skill}已有成长标记。</translation>
    </message>
    <message>
        <source>A weapon needs a name of 1 to {most} characters.</source>
        <extracomment>rules/weapons.py</extracomment>
        <translation>武器名称须为 1 到 {most} 个字。</translation>
    </message>
    <message>
        <source>{weapon}: the range “{range}” should be yards, such as 15 or 10/20/50.</source>
        <extracomment>rules/weapons.py</extracomment>
        <translation>{weapon}：射程“{range}”应为码数，如 15 或 10/20/50。</translation>
    </message>
    <message>
        <source>{weapon}: give one range for each damage band, as in 4D6/2D6 at 10/20.</source>
        <extracomment>rules/weapons.py</extracomment>
        <translation>{weapon}：每段伤害都要有对应射程，如 4D6/2D6 对应 10/20。</translation>
    </message>
    <message>
        <source>This encounter is open read-only. Save a copy to play on.</source>
        <extracomment>storage/journal.py</extracomment>
        <translation>此遭遇以只读方式打开。请另存副本后继续。</translation>
    </message>
    <message>
        <source>That cannot be stored: {cause}.</source>
        <extracomment>storage/journal.py</extracomment>
        <translation>无法保存此操作：{cause}。</translation>
    </message>
    <message>
        <source>This encounter has reached {most} MB. Go on in a new one.</source>
        <extracomment>storage/journal.py</extracomment>
        <translation>此遭遇已达 {most} MB，请新建遭遇后继续。</translation>
    </message>
    <message>
        <source>It does not follow from what went before.</source>
        <extracomment>storage/journal.py</extracomment>
        <translation>它与之前的记录对不上。</translation>
    </message>
    <message>
        <source>That cannot be stored. {fault}</source>
        <extracomment>storage/journal.py</extracomment>
        <translation>无法保存此操作。{fault}</translation>
    </message>
    <message>
        <source>{file} cannot be saved: {cause}.</source>
        <extracomment>storage/journal.py</extracomment>
        <translation>无法保存 {file}：{cause}。</translation>
    </message>
    <message>
        <source>Another program has changed {file}, so it is left as it is.</source>
        <extracomment>storage/journal.py</extracomment>
        <translation>{file} 已被其他程序修改，因此未覆盖。</translation>
    </message>
    <message>
        <source>{file} is larger than {most} MB.</source>
        <extracomment>storage/journal.py</extracomment>
        <translation>{file} 超过 {most} MB。</translation>
    </message>
    <message>
        <source>{file} cannot be opened: {cause}.</source>
        <extracomment>storage/journal.py</extracomment>
        <translation>无法打开 {file}：{cause}。</translation>
    </message>
    <message>
        <source>{file} is from a newer Keeper&apos;s Screen (format {version}). Update the program to open it.</source>
        <extracomment>storage/journal.py</extracomment>
        <translation>{file} 来自新版 Keeper&apos;s Screen（格式 {version}），请更新程序后再打开。</translation>
    </message>
    <message>
        <source>{file} is not a Keeper&apos;s Screen encounter.</source>
        <extracomment>storage/journal.py</extracomment>
        <translation>{file} 不是 Keeper&apos;s Screen 的遭遇文件。</translation>
    </message>
    <message>
        <source>{file} is open in another window.</source>
        <extracomment>storage/lock.py</extracomment>
        <translation>{file} 已在另一个窗口中打开。</translation>
    </message>
    <message>
        <source>The roster cannot be read: {cause}.</source>
        <extracomment>storage/roster.py</extracomment>
        <translation>无法读取角色库：{cause}。</translation>
    </message>
    <message>
        <source>“{file}” was saved by a newer Keeper’s Screen: update to use it.</source>
        <extracomment>storage/roster.py</extracomment>
        <translation>“{file}”由新版 Keeper’s Screen 保存，请更新后使用。</translation>
    </message>
    <message>
        <source>The roster already has somebody called “{name}”.</source>
        <extracomment>storage/roster.py</extracomment>
        <translation>角色库里已经有“{name}”了。</translation>
    </message>
    <message>
        <source>The roster cannot be changed: {cause}.</source>
        <extracomment>storage/roster.py</extracomment>
        <translation>无法修改角色库：{cause}。</translation>
    </message>
    <message>
        <source>“{file}” is not a roster entry.</source>
        <extracomment>storage/roster.py</extracomment>
        <translation>“{file}”不是角色库文件。</translation>
    </message>
    <message>
        <source>“{file}” cannot be read: {cause}.</source>
        <extracomment>storage/roster.py</extracomment>
        <translation>无法读取“{file}”：{cause}。</translation>
    </message>
    <message>
        <source>The game clock has no time zone.</source>
        <extracomment>storage/soundness.py</extracomment>
        <translation>游戏时间不能带时区。</translation>
    </message>
    <message>
        <source>“{word}” is out of place.</source>
        <extracomment>storage/soundness.py</extracomment>
        <translation>“{word}”不该出现在这里。</translation>
    </message>
    <message>
        <source>First answer the question in the desk, or cancel it with Esc.</source>
        <extracomment>ui/bridge.py</extracomment>
        <translation>请先回答行动台上的问题，或按 Esc 取消。</translation>
    </message>
    <message>
        <source>{name}: speciality</source>
        <extracomment>ui/campaign/picks.py</extracomment>
        <translation>{name}：专攻</translation>
    </message>
    <message>
        <source>speciality</source>
        <extracomment>ui/campaign/picks.py</extracomment>
        <translation>专攻</translation>
    </message>
    <message>
        <source>Choose…</source>
        <extracomment>ui/campaign/next_encounter.py</extracomment>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Choosing a value that is used up swaps the two.</source>
        <extracomment>ui/campaign/picks.py</extracomment>
        <translation>选择已用完的数值时，两项会互换。</translation>
    </message>
    <message>
        <source>Half and fifth.</source>
        <extracomment>ui/campaign/picks.py</extracomment>
        <translation>半值和五分之一值。</translation>
    </message>
    <message>
        <source>Keep working</source>
        <extracomment>ui/campaign/creation.py</extracomment>
        <translation>继续车卡</translation>
    </message>
    <message>
        <source>This investigator has not been added. Throw the work away?</source>
        <extracomment>ui/campaign/creation.py</extracomment>
        <translation>这名调查员还没有添加。要放弃吗？</translation>
    </message>
    <message>
        <source>Throw away</source>
        <extracomment>ui/campaign/creation.py</extracomment>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Add to the encounter</source>
        <extracomment>ui/campaign/creation.py</extracomment>
        <translation>加入遭遇</translation>
    </message>
    <message>
        <source>Fill in the rest at random</source>
        <extracomment>ui/campaign/creation.py</extracomment>
        <translation>随机填完其余项</translation>
    </message>
    <message>
        <source>Luck</source>
        <extracomment>rules/creation.py</extracomment>
        <translation>幸运</translation>
    </message>
    <message>
        <source>Roll</source>
        <extracomment>ui/campaign/creation.py</extracomment>
        <translation>掷骰</translation>
    </message>
    <message>
        <source>Characteristics</source>
        <extracomment>ui/campaign/creation.py</extracomment>
        <translation>属性</translation>
    </message>
    <message>
        <source>Choose an occupation…</source>
        <extracomment>ui/campaign/creation.py</extracomment>
        <translation>选择职业…</translation>
    </message>
    <message>
        <source>Your own</source>
        <extracomment>ui/campaign/creation.py</extracomment>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Occupation</source>
        <extracomment>ui/campaign/creation.py</extracomment>
        <translation>职业</translation>
    </message>
    <message>
        <source>Name of the occupation</source>
        <extracomment>ui/campaign/creation.py</extracomment>
        <translation>职业名称</translation>
    </message>
    <message>
        <source>Occupation skill {number}</source>
        <extracomment>ui/campaign/creation.py</extracomment>
        <translation>本职技能 {number}</translation>
    </message>
    <message>
        <source>Value of skill {number}</source>
        <extracomment>ui/campaign/creation.py</extracomment>
        <translation>技能 {number} 的数值</translation>
    </message>
    <message>
        <source>Interest {number}</source>
        <extracomment>ui/campaign/creation.py</extracomment>
        <translation>兴趣技能 {number}</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>ui/campaign/creation.py</extracomment>
        <translation>名称</translation>
    </message>
    <message>
        <source>Gender</source>
        <extracomment>ui/campaign/creation.py</extracomment>
        <translation>性别</translation>
    </message>
    <message>
        <source>Age</source>
        <extracomment>ui/campaign/creation.py</extracomment>
        <translation>年龄</translation>
    </message>
    <message>
        <source>Side</source>
        <extracomment>ui/campaign/creation.py</extracomment>
        <translation>阵营</translation>
    </message>
    <message>
        <source>Weapon {number}</source>
        <extracomment>ui/campaign/creation.py</extracomment>
        <translation>武器 {number}</translation>
    </message>
    <message>
        <source>None</source>
        <extracomment>ui/campaign/creation.py</extracomment>
        <translation>无</translation>
    </message>
    <message>
        <source>Backstory</source>
        <extracomment>ui/campaign/card.py</extracomment>
        <translation>背景故事</translation>
    </message>
    <message>
        <source>Weapons</source>
        <extracomment>ui/campaign/card.py</extracomment>
        <translation>武器</translation>
    </message>
    <message>
        <source>The person</source>
        <extracomment>ui/campaign/creation.py</extracomment>
        <translation>个人信息</translation>
    </message>
    <message>
        <source>Legal, and ready to play.</source>
        <extracomment>ui/campaign/creation.py</extracomment>
        <translation>符合规则，可以开团了。</translation>
    </message>
    <message>
        <source>Every value is given.</source>
        <extracomment>ui/campaign/picks.py</extracomment>
        <translation>数值已全部分配。</translation>
    </message>
    <message>
        <source>Conditions and lasting injuries</source>
        <extracomment>ui/campaign/drawing.py</extracomment>
        <translation>状态与后遗症</translation>
    </message>
    <message>
        <source>Shortened to fit one page: {parts}.</source>
        <extracomment>ui/campaign/drawing.py</extracomment>
        <translation>为排进一页，已缩减：{parts}。</translation>
    </message>
    <message>
        <source>age {age}</source>
        <extracomment>ui/campaign/parts.py</extracomment>
        <translation>{age} 岁</translation>
    </message>
    <message>
        <source>DB</source>
        <extracomment>ui/campaign/card.py</extracomment>
        <translation>DB</translation>
    </message>
    <message>
        <source>Build</source>
        <extracomment>ui/campaign/card.py</extracomment>
        <translation>体格</translation>
    </message>
    <message>
        <source>MOV</source>
        <extracomment>ui/campaign/card.py</extracomment>
        <translation>MOV</translation>
    </message>
    <message>
        <source>Armour</source>
        <extracomment>ui/campaign/card.py</extracomment>
        <translation>护甲</translation>
    </message>
    <message>
        <source>Skills</source>
        <extracomment>ui/campaign/card.py</extracomment>
        <translation>技能</translation>
    </message>
    <message>
        <source>Range (yd)</source>
        <extracomment>ui/campaign/drawing.py</extracomment>
        <translation>射程（码）</translation>
    </message>
    <message>
        <source>Ammunition</source>
        <extracomment>ui/campaign/drawing.py</extracomment>
        <translation>弹药</translation>
    </message>
    <message>
        <source>Malfunction</source>
        <extracomment>ui/campaign/drawing.py</extracomment>
        <translation>故障值</translation>
    </message>
    <message>
        <source>Conditions: {conditions}</source>
        <extracomment>ui/campaign/hand_back.py</extracomment>
        <translation>状态：{conditions}</translation>
    </message>
    <message>
        <source>Hours of temporary insanity left: {hours}</source>
        <extracomment>ui/campaign/hand_back.py</extracomment>
        <translation>临时疯狂还剩 {hours} 小时</translation>
    </message>
    <message>
        <source>Ammunition: {guns}</source>
        <extracomment>ui/campaign/hand_back.py</extracomment>
        <translation>弹药：{guns}</translation>
    </message>
    <message>
        <source>Ticks: {skills}</source>
        <extracomment>ui/campaign/hand_back.py</extracomment>
        <translation>成长标记：{skills}</translation>
    </message>
    <message>
        <source>Improved: {skills}</source>
        <extracomment>ui/campaign/hand_back.py</extracomment>
        <translation>已成长：{skills}</translation>
    </message>
    <message>
        <source>Hand back to the players</source>
        <extracomment>ui/campaign/hand_back.py</extracomment>
        <translation>交还给玩家</translation>
    </message>
    <message>
        <source>What to copy</source>
        <extracomment>ui/campaign/hand_back.py</extracomment>
        <translation>复制内容</translation>
    </message>
    <message>
        <source>There are no investigators here.</source>
        <extracomment>ui/campaign/hand_back.py</extracomment>
        <translation>这里没有调查员。</translation>
    </message>
    <message>
        <source>Copy</source>
        <extracomment>ui/campaign/hand_back.py</extracomment>
        <translation>复制</translation>
    </message>
    <message>
        <source>Everybody</source>
        <extracomment>ui/campaign/hand_back.py</extracomment>
        <translation>所有人</translation>
    </message>
    <message>
        <source>Copied</source>
        <extracomment>ui/campaign/hand_back.py</extracomment>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Next encounter</source>
        <extracomment>ui/campaign/next_encounter.py</extracomment>
        <translation>下一场遭遇</translation>
    </message>
    <message>
        <source>Who goes on</source>
        <extracomment>ui/campaign/next_encounter.py</extracomment>
        <translation>带上谁</translation>
    </message>
    <message>
        <source>A copy of a prepared one</source>
        <extracomment>ui/campaign/next_encounter.py</extracomment>
        <translation>预设遭遇的副本</translation>
    </message>
    <message>
        <source>The original stays fresh.</source>
        <extracomment>ui/campaign/next_encounter.py</extracomment>
        <translation>原文件保持不变。</translation>
    </message>
    <message>
        <source>A prepared one itself</source>
        <extracomment>ui/campaign/next_encounter.py</extracomment>
        <translation>预设遭遇本身</translation>
    </message>
    <message>
        <source>Into</source>
        <extracomment>ui/campaign/next_encounter.py</extracomment>
        <translation>带入</translation>
    </message>
    <message>
        <source>File</source>
        <extracomment>ui/campaign/next_encounter.py</extracomment>
        <translation>文件</translation>
    </message>
    <message>
        <source>Carry them over</source>
        <extracomment>ui/campaign/next_encounter.py</extracomment>
        <translation>带过去</translation>
    </message>
    <message>
        <source>Older copies there are replaced: {names}.</source>
        <extracomment>ui/campaign/next_encounter.py</extracomment>
        <translation>那边的旧角色卡将被替换：{names}。</translation>
    </message>
    <message>
        <source>Choose a prepared encounter</source>
        <extracomment>ui/campaign/next_encounter.py</extracomment>
        <translation>选择预设遭遇</translation>
    </message>
    <message>
        <source>That is the encounter that is open now.</source>
        <extracomment>ui/campaign/next_encounter.py</extracomment>
        <translation>这就是当前打开的遭遇。</translation>
    </message>
    <message>
        <source>That encounter was not opened, and nothing has changed.</source>
        <extracomment>ui/campaign/next_encounter.py</extracomment>
        <translation>未能打开该遭遇，一切保持原样。</translation>
    </message>
    <message>
        <source>Back to the last encounter</source>
        <extracomment>ui/campaign/next_encounter.py</extracomment>
        <translation>返回上一场遭遇</translation>
    </message>
    <message>
        <source>Title and notes</source>
        <extracomment>ui/campaign/notes.py</extracomment>
        <translation>标题与备注</translation>
    </message>
    <message>
        <source>Title</source>
        <extracomment>ui/campaign/notes.py</extracomment>
        <translation>标题</translation>
    </message>
    <message>
        <source>Notes</source>
        <extracomment>ui/campaign/card.py</extracomment>
        <translation>备注</translation>
    </message>
    <message>
        <source>Notes on</source>
        <extracomment>ui/campaign/notes.py</extracomment>
        <translation>备注对象</translation>
    </message>
    <message>
        <source>Save and close</source>
        <extracomment>ui/campaign/notes.py</extracomment>
        <translation>保存并关闭</translation>
    </message>
    <message>
        <source>The encounter</source>
        <extracomment>ui/campaign/notes.py</extracomment>
        <translation>本场遭遇</translation>
    </message>
    <message>
        <source>These notes belong to an encounter that is no longer open.</source>
        <extracomment>ui/campaign/notes.py</extracomment>
        <translation>这些备注所属的遭遇已关闭。</translation>
    </message>
    <message>
        <source>Close again to leave without saving.</source>
        <extracomment>ui/campaign/notes.py</extracomment>
        <translation>再关闭一次即可不保存退出。</translation>
    </message>
    <message>
        <source>{moment}. No fight is going on.</source>
        <extracomment>ui/campaign/recap.py</extracomment>
        <translation>{moment}。当前没有战斗。</translation>
    </message>
    <message>
        <source>{moment}. Round {number} is ending.</source>
        <extracomment>ui/campaign/recap.py</extracomment>
        <translation>{moment}。第 {number} 轮即将结束。</translation>
    </message>
    <message>
        <source>{moment}. Round {number}, and {who} has the turn.</source>
        <extracomment>ui/campaign/recap.py</extracomment>
        <translation>{moment}。第 {number} 轮，轮到 {who}。</translation>
    </message>
    <message>
        <source>Nobody is hurt.</source>
        <extracomment>ui/campaign/recap.py</extracomment>
        <translation>无人受伤。</translation>
    </message>
    <message>
        <source>and {count} more</source>
        <extracomment>ui/campaign/recap.py</extracomment>
        <translation>另有 {count} 人</translation>
    </message>
    <message>
        <source>{hp}/{most} HP</source>
        <extracomment>ui/campaign/recap.py</extracomment>
        <translation>{hp}/{most} HP</translation>
    </message>
    <message>
        <source>{who}: {state}</source>
        <extracomment>ui/campaign/recap.py</extracomment>
        <translation>{who}：{state}</translation>
    </message>
    <message>
        <source>Last: a secret roll.</source>
        <extracomment>ui/campaign/recap.py</extracomment>
        <translation>上一步：暗骰。</translation>
    </message>
    <message>
        <source>Last: {action}</source>
        <extracomment>ui/campaign/recap.py</extracomment>
        <translation>上一步：{action}</translation>
    </message>
    <message>
        <source>{who} has replaced the roster&apos;s entry of that name.</source>
        <extracomment>ui/campaign/roster.py</extracomment>
        <translation>{who} 已替换角色库中的同名角色。</translation>
    </message>
    <message>
        <source>Take it back</source>
        <extracomment>ui/campaign/roster.py</extracomment>
        <translation>撤回</translation>
    </message>
    <message>
        <source>{who} is in the roster, unhurt.</source>
        <extracomment>ui/campaign/roster.py</extracomment>
        <translation>{who} 已以无伤状态存入角色库。</translation>
    </message>
    <message>
        <source>Roster</source>
        <extracomment>ui/campaign/roster.py</extracomment>
        <translation>角色库</translation>
    </message>
    <message>
        <source>Search</source>
        <extracomment>ui/campaign/roster.py</extracomment>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Preview</source>
        <extracomment>ui/campaign/roster.py</extracomment>
        <translation>预览</translation>
    </message>
    <message>
        <source>Editing a stock character makes a copy of your own.</source>
        <extracomment>ui/campaign/roster.py</extracomment>
        <translation>编辑内置角色会生成你自己的副本。</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>ui/campaign/roster.py</extracomment>
        <translation>删除</translation>
    </message>
    <message>
        <source>Undo delete</source>
        <extracomment>ui/campaign/roster.py</extracomment>
        <translation>撤销删除</translation>
    </message>
    <message>
        <source>How many</source>
        <extracomment>ui/campaign/roster.py</extracomment>
        <translation>数量</translation>
    </message>
    <message>
        <source>More files that cannot be read: {count}.</source>
        <extracomment>ui/campaign/roster.py</extracomment>
        <translation>另有 {count} 个文件无法读取。</translation>
    </message>
    <message>
        <source>{name} (stock)</source>
        <extracomment>ui/campaign/roster_list.py</extracomment>
        <translation>{name}（内置）</translation>
    </message>
    <message>
        <source>Nobody matches.</source>
        <extracomment>ui/campaign/roster.py</extracomment>
        <translation>没有匹配的角色。</translation>
    </message>
    <message>
        <source>Sanity loss: {loss}</source>
        <extracomment>ui/campaign/parts.py</extracomment>
        <translation>理智损失：{loss}</translation>
    </message>
    <message>
        <source>Character sheet</source>
        <extracomment>ui/campaign/sheet.py</extracomment>
        <translation>角色卡</translation>
    </message>
    <message>
        <source>Character</source>
        <extracomment>ui/campaign/sheet.py</extracomment>
        <translation>角色</translation>
    </message>
    <message>
        <source>Paper</source>
        <extracomment>ui/campaign/sheet.py</extracomment>
        <translation>纸张</translation>
    </message>
    <message>
        <source>Letter</source>
        <extracomment>ui/campaign/sheet.py</extracomment>
        <translation>Letter</translation>
    </message>
    <message>
        <source>Print…</source>
        <extracomment>ui/campaign/sheet.py</extracomment>
        <translation>打印…</translation>
    </message>
    <message>
        <source>Export PDF…</source>
        <extracomment>ui/campaign/sheet.py</extracomment>
        <translation>导出 PDF…</translation>
    </message>
    <message>
        <source>Nobody is here yet.</source>
        <extracomment>ui/campaign/sheet.py</extracomment>
        <translation>这里还没有人。</translation>
    </message>
    <message>
        <source>“{file}” cannot be written: {cause}.</source>
        <extracomment>ui/campaign/sheet.py</extracomment>
        <translation>无法写入“{file}”：{cause}。</translation>
    </message>
    <message>
        <source>Saved as “{file}”.</source>
        <extracomment>ui/campaign/sheet.py</extracomment>
        <translation>已保存为“{file}”。</translation>
    </message>
    <message>
        <source>The printer could not be reached.</source>
        <extracomment>ui/campaign/sheet.py</extracomment>
        <translation>无法连接打印机。</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <extracomment>ui/campaign/sheet.py</extracomment>
        <translation>已发送到打印机。</translation>
    </message>
    <message>
        <source>As set for each combatant</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>按各角色的设置</translation>
    </message>
    <message>
        <source>The program rolls everything</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>全部由程序掷骰</translation>
    </message>
    <message>
        <source>Every roll is typed, the Keeper&apos;s too</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>全部手动输入，包括守秘人</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>New encounter</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>新建遭遇</translation>
    </message>
    <message>
        <source>Open…</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Run a copy of a prepared encounter…</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>用预设遭遇的副本开团…</translation>
    </message>
    <message>
        <source>Try the example fight</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>试玩示例战斗</translation>
    </message>
    <message>
        <source>Save as…</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Import characters…</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>导入角色…</translation>
    </message>
    <message>
        <source>Export characters…</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>导出角色…</translation>
    </message>
    <message>
        <source>Export the log…</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>导出日志…</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>退出</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>重做</translation>
    </message>
    <message>
        <source>Paste characters…</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>粘贴角色…</translation>
    </message>
    <message>
        <source>Add a quick foe…</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>快速添加敌人…</translation>
    </message>
    <message>
        <source>Add a character or creature…</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>添加角色或怪物…</translation>
    </message>
    <message>
        <source>Add from the roster…</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>从角色库添加…</translation>
    </message>
    <message>
        <source>Title and notes…</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>标题与备注…</translation>
    </message>
    <message>
        <source>The table&apos;s rules…</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>房规…</translation>
    </message>
    <message>
        <source>Who rolls</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>掷骰方式</translation>
    </message>
    <message>
        <source>Fi&amp;ght</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>战斗(&amp;G)</translation>
    </message>
    <message>
        <source>Start the fight, or pass the turn</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>开始战斗／下一回合</translation>
    </message>
    <message>
        <source>End the round now</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>立即结束本轮</translation>
    </message>
    <message>
        <source>End the fight</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>结束战斗</translation>
    </message>
    <message>
        <source>Attack</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>攻击</translation>
    </message>
    <message>
        <source>Shoot</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>射击</translation>
    </message>
    <message>
        <source>Fire the planned shot</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>按当前设定开火</translation>
    </message>
    <message>
        <source>Manoeuvre</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>战技</translation>
    </message>
    <message>
        <source>First Aid and Medicine</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>急救与医学</translation>
    </message>
    <message>
        <source>Cast a spell…</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>施法…</translation>
    </message>
    <message>
        <source>Falls, blasts and other harm…</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>坠落、爆炸及其他伤害…</translation>
    </message>
    <message>
        <source>A condition of your own…</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>自定义状态…</translation>
    </message>
    <message>
        <source>Harm the selected combatant</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>给所选角色扣血</translation>
    </message>
    <message>
        <source>Heal the selected combatant</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>给所选角色回血</translation>
    </message>
    <message>
        <source>Move the actor up the order</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>行动者顺序上移</translation>
    </message>
    <message>
        <source>Move the actor down the order</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>行动者顺序下移</translation>
    </message>
    <message>
        <source>&amp;Party</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>队伍(&amp;P)</translation>
    </message>
    <message>
        <source>The party at a glance</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>队伍一览</translation>
    </message>
    <message>
        <source>Check…</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>检定…</translation>
    </message>
    <message>
        <source>Sanity…</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>理智…</translation>
    </message>
    <message>
        <source>Pass time…</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>推进时间…</translation>
    </message>
    <message>
        <source>Roll any dice</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>自由掷骰</translation>
    </message>
    <message>
        <source>Create an investigator…</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>创建调查员…</translation>
    </message>
    <message>
        <source>Character sheet…</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>角色卡…</translation>
    </message>
    <message>
        <source>Improvement…</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>技能成长…</translation>
    </message>
    <message>
        <source>Hand back to the players…</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>交还给玩家…</translation>
    </message>
    <message>
        <source>Next encounter…</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>下一场遭遇…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Go to</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>转到</translation>
    </message>
    <message>
        <source>Search the log</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>搜索日志</translation>
    </message>
    <message>
        <source>Reset layout</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>重置布局</translation>
    </message>
    <message>
        <source>Players&apos; window</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>玩家窗口</translation>
    </message>
    <message>
        <source>Larger text</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>放大文字</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>缩小文字</translation>
    </message>
    <message>
        <source>Usual text size</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>默认字号</translation>
    </message>
    <message>
        <source>Theme</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>主题</translation>
    </message>
    <message>
        <source>As the system</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Dark</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>深色</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Language</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>语言</translation>
    </message>
    <message>
        <source>Distances</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>距离单位</translation>
    </message>
    <message>
        <source>yards</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>码</translation>
    </message>
    <message>
        <source>metres</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>米</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Find a command…</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>查找命令…</translation>
    </message>
    <message>
        <source>Quick reference…</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>规则速查…</translation>
    </message>
    <message>
        <source>Why? Explain what has the focus</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>为什么？解释当前焦点</translation>
    </message>
    <message>
        <source>Keyboard shortcuts…</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>快捷键…</translation>
    </message>
    <message>
        <source>Open the error log</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>打开错误日志</translation>
    </message>
    <message>
        <source>About Keeper&apos;s Screen</source>
        <extracomment>ui/commands.py</extracomment>
        <translation>关于 Keeper&apos;s Screen</translation>
    </message>
    <message>
        <source>Come back</source>
        <extracomment>ui/deeds.py</extracomment>
        <translation>返回战斗</translation>
    </message>
    <message>
        <source>Act now</source>
        <extracomment>ui/deeds.py</extracomment>
        <translation>立即行动</translation>
    </message>
    <message>
        <source>Delay</source>
        <extracomment>ui/deeds.py</extracomment>
        <translation>延后</translation>
    </message>
    <message>
        <source>Put the gun away</source>
        <extracomment>ui/deeds.py</extracomment>
        <translation>收枪</translation>
    </message>
    <message>
        <source>Ready the {weapon}</source>
        <extracomment>ui/deeds.py</extracomment>
        <translation>备好{weapon}</translation>
    </message>
    <message>
        <source>Clear the jam ({weapon})</source>
        <extracomment>ui/deeds.py</extracomment>
        <translation>排除卡壳（{weapon}）</translation>
    </message>
    <message>
        <source>Reload the {weapon}</source>
        <extracomment>ui/deeds.py</extracomment>
        <translation>装填{weapon}</translation>
    </message>
    <message>
        <source>Aim</source>
        <extracomment>ui/deeds.py</extracomment>
        <translation>瞄准</translation>
    </message>
    <message>
        <source>Pick the weapon up</source>
        <extracomment>ui/deeds.py</extracomment>
        <translation>捡起武器</translation>
    </message>
    <message>
        <source>Let go</source>
        <extracomment>ui/deeds.py</extracomment>
        <translation>放开</translation>
    </message>
    <message>
        <source>Get up</source>
        <extracomment>ui/deeds.py</extracomment>
        <translation>起身</translation>
    </message>
    <message>
        <source>Move</source>
        <extracomment>ui/deeds.py</extracomment>
        <translation>移动</translation>
    </message>
    <message>
        <source>Flee</source>
        <extracomment>ui/deeds.py</extracomment>
        <translation>逃离</translation>
    </message>
    <message>
        <source>Edit…</source>
        <extracomment>ui/deeds.py</extracomment>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Let the program roll for them</source>
        <extracomment>ui/deeds.py</extracomment>
        <translation>改由程序代掷</translation>
    </message>
    <message>
        <source>Type their rolls from the table&apos;s dice</source>
        <extracomment>ui/deeds.py</extracomment>
        <translation>改为输入实体骰结果</translation>
    </message>
    <message>
        <source>Show to the players</source>
        <extracomment>ui/deeds.py</extracomment>
        <translation>对玩家显示</translation>
    </message>
    <message>
        <source>Hide from the players</source>
        <extracomment>ui/deeds.py</extracomment>
        <translation>对玩家隐藏</translation>
    </message>
    <message>
        <source>Keep in the roster</source>
        <extracomment>ui/deeds.py</extracomment>
        <translation>存入角色库</translation>
    </message>
    <message>
        <source>Remove from the encounter</source>
        <extracomment>ui/deeds.py</extracomment>
        <translation>移出遭遇</translation>
    </message>
    <message>
        <source>Conditions</source>
        <extracomment>ui/deeds.py</extracomment>
        <translation>状态</translation>
    </message>
    <message>
        <source>Treatment</source>
        <extracomment>ui/desk/aid.py</extracomment>
        <translation>治疗方式</translation>
    </message>
    <message>
        <source>Patient</source>
        <extracomment>ui/desk/aid.py</extracomment>
        <translation>伤者</translation>
    </message>
    <message>
        <source>Medic</source>
        <extracomment>ui/desk/aid.py</extracomment>
        <translation>施救者</translation>
    </message>
    <message>
        <source>Helper</source>
        <extracomment>ui/desk/aid.py</extracomment>
        <translation>助手</translation>
    </message>
    <message>
        <source>Treat</source>
        <extracomment>ui/desk/aid.py</extracomment>
        <translation>治疗</translation>
    </message>
    <message>
        <source>Pass the hour</source>
        <extracomment>ui/desk/aid.py</extracomment>
        <translation>推进一小时</translation>
    </message>
    <message>
        <source>Medicine has taken an hour.</source>
        <extracomment>ui/desk/aid.py</extracomment>
        <translation>医学治疗花了一小时。</translation>
    </message>
    <message>
        <source>With</source>
        <extracomment>ui/desk/aid.py</extracomment>
        <translation>使用</translation>
    </message>
    <message>
        <source>By</source>
        <extracomment>ui/desk/aid.py</extracomment>
        <translation>施救者</translation>
    </message>
    <message>
        <source>No helper</source>
        <extracomment>ui/desk/aid.py</extracomment>
        <translation>无助手</translation>
    </message>
    <message>
        <source>Nobody can help.</source>
        <extracomment>ui/desk/aid.py</extracomment>
        <translation>没有人能施救。</translation>
    </message>
    <message>
        <source>A success ends the dying, and heals 1D3. It takes an hour.</source>
        <extracomment>ui/desk/aid.py</extracomment>
        <translation>成功则脱离濒死，并恢复 1D3。耗时一小时。</translation>
    </message>
    <message>
        <source>A success heals 1D3, once for each injury. It takes an hour, and is hard after the day of the injury.</source>
        <extracomment>ui/desk/aid.py</extracomment>
        <translation>成功则恢复 1D3，每处伤限一次。耗时一小时；过了受伤当天需困难成功。</translation>
    </message>
    <message>
        <source>A success stabilises them. It can be tried again every round.</source>
        <extracomment>ui/desk/aid.py</extracomment>
        <translation>成功则稳定伤势。每轮都可再试。</translation>
    </message>
    <message>
        <source>First Aid has failed once on this injury, so this try is the push.</source>
        <extracomment>ui/desk/aid.py</extracomment>
        <translation>这处伤已急救失败过一次，本次算孤注一掷。</translation>
    </message>
    <message>
        <source>A success heals 1 HP and wakes them, once for each injury. Of two helpers, one success is enough.</source>
        <extracomment>ui/desk/aid.py</extracomment>
        <translation>成功则恢复 1 HP 并苏醒，每处伤限一次。两人施救时，一人成功即可。</translation>
    </message>
    <message>
        <source>{name}, stabilised</source>
        <extracomment>ui/desk/aid.py</extracomment>
        <translation>{name}，伤势稳定</translation>
    </message>
    <message>
        <source>{name}, dying</source>
        <extracomment>ui/desk/aid.py</extracomment>
        <translation>{name}，濒死</translation>
    </message>
    <message>
        <source>Weapon</source>
        <extracomment>ui/desk/attack.py</extracomment>
        <translation>武器</translation>
    </message>
    <message>
        <source>blast</source>
        <extracomment>ui/desk/attack.py</extracomment>
        <translation>爆炸</translation>
    </message>
    <message>
        <source>An extreme success does the maximum, and impales for a roll more.</source>
        <extracomment>ui/desk/attack.py</extracomment>
        <translation>极难成功造成最大伤害，并因贯穿再加掷一次。</translation>
    </message>
    <message>
        <source>Thrown, as far as that. It can be dodged, but not fought back against.</source>
        <extracomment>ui/desk/attack.py</extracomment>
        <translation>可投掷到此距离。只能闪避，不能反击。</translation>
    </message>
    <message>
        <source>{damage}, impales</source>
        <extracomment>ui/desk/attack.py</extracomment>
        <translation>{damage}，贯穿</translation>
    </message>
    <message>
        <source>Magic points</source>
        <extracomment>ui/desk/cast.py</extracomment>
        <translation>魔法值</translation>
    </message>
    <message>
        <source>Magic points return at 1 an hour. What is spent beyond 0 comes off HP.</source>
        <extracomment>ui/desk/cast.py</extracomment>
        <translation>魔法值每小时恢复 1 点。不足的部分从 HP 扣除。</translation>
    </message>
    <message>
        <source>Spell</source>
        <extracomment>ui/desk/cast.py</extracomment>
        <translation>法术</translation>
    </message>
    <message>
        <source>Its name, for the log</source>
        <extracomment>ui/desk/cast.py</extracomment>
        <translation>法术名，用于日志</translation>
    </message>
    <message>
        <source>Cast</source>
        <extracomment>ui/desk/cast.py</extracomment>
        <translation>施法</translation>
    </message>
    <message>
        <source>Cost</source>
        <extracomment>ui/desk/cast.py</extracomment>
        <translation>消耗</translation>
    </message>
    <message>
        <source>of {points} MP</source>
        <extracomment>ui/desk/cast.py</extracomment>
        <translation>/ {points} MP</translation>
    </message>
    <message>
        <source>Their magic points are not known, so you will be asked for their POW.</source>
        <extracomment>ui/desk/cast.py</extracomment>
        <translation>魔法值未知，稍后会询问其意志。</translation>
    </message>
    <message>
        <source>That leaves {points} MP.</source>
        <extracomment>ui/desk/cast.py</extracomment>
        <translation>将剩余 {points} MP。</translation>
    </message>
    <message>
        <source>{over} must come from HP, which leaves {hp}.</source>
        <extracomment>ui/desk/cast.py</extracomment>
        <translation>须从 HP 扣除 {over} 点，剩余 {hp}。</translation>
    </message>
    <message>
        <source>That kills them.</source>
        <extracomment>ui/desk/cast.py</extracomment>
        <translation>这会致死。</translation>
    </message>
    <message>
        <source>That is a major wound.</source>
        <extracomment>ui/desk/cast.py</extracomment>
        <translation>这会造成重伤。</translation>
    </message>
    <message>
        <source>Who</source>
        <extracomment>ui/desk/check.py</extracomment>
        <translation>角色</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <extracomment>ui/desk/check.py</extracomment>
        <translation>难度</translation>
    </message>
    <message>
        <source>Against</source>
        <extracomment>ui/desk/check.py</extracomment>
        <translation>对手</translation>
    </message>
    <message>
        <source>Their skill</source>
        <extracomment>ui/desk/check.py</extracomment>
        <translation>对手的技能</translation>
    </message>
    <message>
        <source>Opposed</source>
        <extracomment>ui/desk/check.py</extracomment>
        <translation>对抗</translation>
    </message>
    <message>
        <source>Both roll. The better level wins, and then the higher value.</source>
        <extracomment>ui/desk/check.py</extracomment>
        <translation>双方掷骰，成功等级高者胜；相同则数值高者胜。</translation>
    </message>
    <message>
        <source>Party</source>
        <extracomment>ui/desk/check.py</extracomment>
        <translation>全队</translation>
    </message>
    <message>
        <source>Every investigator who is conscious.</source>
        <extracomment>ui/desk/check.py</extracomment>
        <translation>所有清醒的调查员。</translation>
    </message>
    <message>
        <source>Choose who rolls, and a skill.</source>
        <extracomment>ui/desk/check.py</extracomment>
        <translation>请选择角色和技能。</translation>
    </message>
    <message>
        <source>{result} of {needs}</source>
        <extracomment>ui/desk/check_results.py</extracomment>
        <translation>{result}/{needs}</translation>
    </message>
    <message>
        <source>Result</source>
        <extracomment>ui/desk/check_results.py</extracomment>
        <translation>结果</translation>
    </message>
    <message>
        <source>Push</source>
        <extracomment>ui/desk/check_results.py</extracomment>
        <translation>孤注一掷</translation>
    </message>
    <message>
        <source>Roll once more. A second failure has a consequence.</source>
        <extracomment>ui/desk/check_results.py</extracomment>
        <translation>再掷一次。再次失败将有后果。</translation>
    </message>
    <message>
        <source>pushed</source>
        <extracomment>ui/desk/check_results.py</extracomment>
        <translation>已孤注一掷</translation>
    </message>
    <message>
        <source>push failed</source>
        <extracomment>ui/desk/check_results.py</extracomment>
        <translation>孤注一掷失败</translation>
    </message>
    <message>
        <source>Luck spent: {cost}</source>
        <extracomment>ui/desk/check_results.py</extracomment>
        <translation>花费 {cost} 幸运</translation>
    </message>
    <message>
        <source>wins</source>
        <extracomment>ui/desk/check_results.py</extracomment>
        <translation>胜出</translation>
    </message>
    <message>
        <source>Consequence</source>
        <extracomment>ui/desk/check_results.py</extracomment>
        <translation>后果</translation>
    </message>
    <message>
        <source>What comes of it?</source>
        <extracomment>ui/desk/check_results.py</extracomment>
        <translation>后果是什么？</translation>
    </message>
    <message>
        <source>Note it</source>
        <extracomment>ui/desk/check_results.py</extracomment>
        <translation>记下</translation>
    </message>
    <message>
        <source>Consequence for {who}</source>
        <extracomment>ui/desk/check_results.py</extracomment>
        <translation>{who} 的后果</translation>
    </message>
    <message>
        <source>First Aid</source>
        <extracomment>ui/desk/desk.py</extracomment>
        <translation>急救</translation>
    </message>
    <message>
        <source>Action desk</source>
        <extracomment>ui/desk/desk.py</extracomment>
        <translation>行动台</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>ui/desk/desk.py</extracomment>
        <translation>返回</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>ui/desk/desk.py</extracomment>
        <translation>更多</translation>
    </message>
    <message>
        <source>Owed</source>
        <extracomment>ui/desk/desk.py</extracomment>
        <translation>待结算</translation>
    </message>
    <message>
        <source>{name}: {meaning}</source>
        <extracomment>ui/campaign/parts.py</extracomment>
        <translation>{name}：{meaning}</translation>
    </message>
    <message>
        <source>Add somebody first.</source>
        <extracomment>ui/desk/desk.py</extracomment>
        <translation>请先添加角色。</translation>
    </message>
    <message>
        <source>Nobody can act</source>
        <extracomment>ui/desk/cast.py</extracomment>
        <translation>无人可以行动</translation>
    </message>
    <message>
        <source>out of turn</source>
        <extracomment>ui/desk/desk.py</extracomment>
        <translation>回合外行动</translation>
    </message>
    <message>
        <source>has attacked</source>
        <extracomment>ui/desk/desk.py</extracomment>
        <translation>已攻击</translation>
    </message>
    <message>
        <source>attack {number} of {count}</source>
        <extracomment>ui/desk/desk.py</extracomment>
        <translation>第 {number}/{count} 次攻击</translation>
    </message>
    <message>
        <source>Any other check…</source>
        <extracomment>ui/desk/desk.py</extracomment>
        <translation>其他检定…</translation>
    </message>
    <message>
        <source>HP {hp}</source>
        <extracomment>ui/desk/desk.py</extracomment>
        <translation>HP {hp}</translation>
    </message>
    <message>
        <source>DB {bonus}</source>
        <extracomment>ui/desk/desk.py</extracomment>
        <translation>DB {bonus}</translation>
    </message>
    <message>
        <source>Build {build}</source>
        <extracomment>ui/desk/desk.py</extracomment>
        <translation>体格 {build}</translation>
    </message>
    <message>
        <source>Target</source>
        <extracomment>ui/desk/exchange.py</extracomment>
        <translation>目标</translation>
    </message>
    <message>
        <source>Other defence</source>
        <extracomment>ui/desk/exchange.py</extracomment>
        <translation>其他应对</translation>
    </message>
    <message>
        <source>Bonus and penalty dice</source>
        <extracomment>ui/desk/exchange.py</extracomment>
        <translation>奖励骰与惩罚骰</translation>
    </message>
    <message>
        <source>There is nobody to attack.</source>
        <extracomment>ui/desk/exchange.py</extracomment>
        <translation>没有可攻击的目标。</translation>
    </message>
    <message>
        <source>Fights back {skill}</source>
        <extracomment>ui/desk/exchange.py</extracomment>
        <translation>反击 {skill}</translation>
    </message>
    <message>
        <source>With: {weapon}. A better level hits back; a tie goes to the attacker.</source>
        <extracomment>ui/desk/exchange.py</extracomment>
        <translation>使用{weapon}。成功等级更高则反击命中；平手算攻击方胜。</translation>
    </message>
    <message>
        <source>Dodges {skill}</source>
        <extracomment>ui/desk/exchange.py</extracomment>
        <translation>闪避 {skill}</translation>
    </message>
    <message>
        <source>The attacker needs a better level; a tie goes to the dodger.</source>
        <extracomment>ui/desk/exchange.py</extracomment>
        <translation>攻击方的成功等级须更高；平手算闪避方胜。</translation>
    </message>
    <message>
        <source>No defence: attack</source>
        <extracomment>ui/desk/exchange.py</extracomment>
        <translation>无法防御：直接攻击</translation>
    </message>
    <message>
        <source>Nothing</source>
        <extracomment>ui/desk/exchange.py</extracomment>
        <translation>不应对</translation>
    </message>
    <message>
        <source>Any success hits.</source>
        <extracomment>ui/desk/exchange.py</extracomment>
        <translation>成功即命中。</translation>
    </message>
    <message>
        <source>HP that {who} may lose ({defence})</source>
        <extracomment>ui/desk/exchange.py</extracomment>
        <translation>{who} 可能损失的 HP（{defence}）</translation>
    </message>
    <message>
        <source>Fight back with: {weapon} {skill}</source>
        <extracomment>ui/desk/exchange.py</extracomment>
        <translation>反击：{weapon} {skill}</translation>
    </message>
    <message>
        <source>Counter: {goal} {skill}</source>
        <extracomment>ui/desk/exchange.py</extracomment>
        <translation>战技反击：{goal} {skill}</translation>
    </message>
    <message>
        <source>hits back {chance}</source>
        <extracomment>ui/desk/exchange.py</extracomment>
        <translation>反击命中 {chance}</translation>
    </message>
    <message>
        <source>succeeds {chance}</source>
        <extracomment>ui/desk/exchange.py</extracomment>
        <translation>成功 {chance}</translation>
    </message>
    <message>
        <source>hit {chance}</source>
        <extracomment>ui/desk/exchange.py</extracomment>
        <translation>命中 {chance}</translation>
    </message>
    <message>
        <source>major {major} · kill {kill}</source>
        <extracomment>ui/desk/exchange.py</extracomment>
        <translation>重伤 {major} · 致死 {kill}</translation>
    </message>
    <message>
        <source>Goal</source>
        <extracomment>ui/desk/manoeuvre.py</extracomment>
        <translation>目的</translation>
    </message>
    <message>
        <source>Skill</source>
        <extracomment>ui/campaign/drawing.py</extracomment>
        <translation>技能</translation>
    </message>
    <message>
        <source>The weapon to take</source>
        <extracomment>ui/desk/manoeuvre.py</extracomment>
        <translation>要缴的武器</translation>
    </message>
    <message>
        <source>Take: {weapon}</source>
        <extracomment>ui/desk/manoeuvre.py</extracomment>
        <translation>缴下：{weapon}</translation>
    </message>
    <message>
        <source>The last roll</source>
        <extracomment>ui/desk/prompt.py</extracomment>
        <translation>上一次掷骰</translation>
    </message>
    <message>
        <source>Your answer</source>
        <extracomment>ui/desk/prompt.py</extracomment>
        <translation>你的回答</translation>
    </message>
    <message>
        <source>Roll all</source>
        <extracomment>ui/desk/prompt.py</extracomment>
        <translation>全部代掷</translation>
    </message>
    <message>
        <source>The program rolls this and all the rest (Shift+Enter).</source>
        <extracomment>ui/desk/prompt.py</extracomment>
        <translation>这次及其余的骰子都由程序来掷（Shift+Enter）。</translation>
    </message>
    <message>
        <source>Take back one answer (Ctrl+Z).</source>
        <extracomment>ui/desk/prompt.py</extracomment>
        <translation>撤回一个回答（Ctrl+Z）。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>ui/desk/prompt.py</extracomment>
        <translation>取消</translation>
    </message>
    <message>
        <source>Abandon the action. Nothing changes.</source>
        <extracomment>ui/desk/prompt.py</extracomment>
        <translation>放弃此行动，一切不变。</translation>
    </message>
    <message>
        <source>Pass out</source>
        <extracomment>ui/desk/prompt.py</extracomment>
        <translation>昏过去</translation>
    </message>
    <message>
        <source>Keep the Luck</source>
        <extracomment>ui/desk/prompt.py</extracomment>
        <translation>不花幸运</translation>
    </message>
    <message>
        <source>Take it</source>
        <extracomment>ui/desk/prompt.py</extracomment>
        <translation>确定</translation>
    </message>
    <message>
        <source>Roll for them</source>
        <extracomment>ui/desk/prompt.py</extracomment>
        <translation>代掷</translation>
    </message>
    <message>
        <source>Surprise</source>
        <extracomment>ui/desk/surprise.py</extracomment>
        <translation>突袭</translation>
    </message>
    <message>
        <source>Aware</source>
        <extracomment>ui/desk/surprise.py</extracomment>
        <translation>已察觉</translation>
    </message>
    <message>
        <source>The target defends as usual.</source>
        <extracomment>ui/desk/surprise.py</extracomment>
        <translation>目标照常防御。</translation>
    </message>
    <message>
        <source>Sure hit</source>
        <extracomment>ui/desk/surprise.py</extracomment>
        <translation>必中</translation>
    </message>
    <message>
        <source>Unaware: no defence, and anything but a fumble hits.</source>
        <extracomment>ui/desk/surprise.py</extracomment>
        <translation>未察觉：无法防御，只要不是大失败就命中。</translation>
    </message>
    <message>
        <source>Bonus die</source>
        <extracomment>ui/desk/surprise.py</extracomment>
        <translation>奖励骰</translation>
    </message>
    <message>
        <source>Unaware: no defence, and the attack has a bonus die.</source>
        <extracomment>ui/desk/surprise.py</extracomment>
        <translation>未察觉：无法防御，攻击获得一个奖励骰。</translation>
    </message>
    <message>
        <source>The target checks a skill. On a success they are aware.</source>
        <extracomment>ui/desk/surprise.py</extracomment>
        <translation>目标进行技能检定，成功则察觉。</translation>
    </message>
    <message>
        <source>Do they notice?</source>
        <extracomment>ui/desk/surprise.py</extracomment>
        <translation>是否察觉？</translation>
    </message>
    <message>
        <source>Welcome</source>
        <extracomment>ui/desk/welcome.py</extracomment>
        <translation>欢迎</translation>
    </message>
    <message>
        <source>Paste characters</source>
        <extracomment>ui/desk/welcome.py</extracomment>
        <translation>粘贴角色</translation>
    </message>
    <message>
        <source>Stat blocks from a PDF, or any sheet</source>
        <extracomment>ui/desk/welcome.py</extracomment>
        <translation>PDF 里的角色数据，或各种角色卡</translation>
    </message>
    <message>
        <source>Four investigators in a boathouse</source>
        <extracomment>ui/desk/welcome.py</extracomment>
        <translation>船屋里的四名调查员</translation>
    </message>
    <message>
        <source>Add a quick foe</source>
        <extracomment>ui/desk/welcome.py</extracomment>
        <translation>快速添加敌人</translation>
    </message>
    <message>
        <source>A name, DEX, HP and one attack</source>
        <extracomment>ui/desk/welcome.py</extracomment>
        <translation>只需名称、敏捷、HP 和一种攻击</translation>
    </message>
    <message>
        <source>Create an investigator</source>
        <extracomment>ui/campaign/creation.py</extracomment>
        <translation>创建调查员</translation>
    </message>
    <message>
        <source>Guided, in about two minutes</source>
        <extracomment>ui/desk/welcome.py</extracomment>
        <translation>跟着向导车卡，约两分钟</translation>
    </message>
    <message>
        <source>Add from the roster</source>
        <extracomment>ui/desk/welcome.py</extracomment>
        <translation>从角色库添加</translation>
    </message>
    <message>
        <source>Your own, and a dozen ready-made</source>
        <extracomment>ui/desk/welcome.py</extracomment>
        <translation>你存的角色，外加十来个现成的</translation>
    </message>
    <message>
        <source>Open an encounter</source>
        <extracomment>ui/desk/welcome.py</extracomment>
        <translation>打开遭遇</translation>
    </message>
    <message>
        <source>One that you saved or prepared</source>
        <extracomment>ui/desk/welcome.py</extracomment>
        <translation>之前保存或备好的遭遇</translation>
    </message>
    <message>
        <source>A new encounter</source>
        <extracomment>ui/campaign/next_encounter.py</extracomment>
        <translation>新遭遇</translation>
    </message>
    <message>
        <source>Bring somebody to the table. Everything is saved as you go, and can be undone.</source>
        <extracomment>ui/desk/welcome.py</extracomment>
        <translation>先请角色上桌吧。每一步都会自动保存，也都能撤销。</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>ui/campaign/hand_back.py</extracomment>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Close this panel</source>
        <extracomment>ui/docks/dock.py</extracomment>
        <translation>关闭此面板</translation>
    </message>
    <message>
        <source>{hp} of {most} HP</source>
        <extracomment>ui/docks/initiative.py</extracomment>
        <translation>HP {hp}/{most}</translation>
    </message>
    <message>
        <source>now</source>
        <extracomment>ui/docks/initiative.py</extracomment>
        <translation>当前</translation>
    </message>
    <message>
        <source>next</source>
        <extracomment>ui/docks/initiative.py</extracomment>
        <translation>下个</translation>
    </message>
    <message>
        <source>waits</source>
        <extracomment>ui/docks/initiative.py</extracomment>
        <translation>延后中</translation>
    </message>
    <message>
        <source>has acted</source>
        <extracomment>ui/docks/initiative.py</extracomment>
        <translation>已行动</translation>
    </message>
    <message>
        <source>Initiative</source>
        <extracomment>ui/docks/initiative.py</extracomment>
        <translation>行动顺序</translation>
    </message>
    <message>
        <source>Ready a gun, delay, flee, edit or remove. A right click on anybody does the same.</source>
        <extracomment>ui/docks/initiative.py</extracomment>
        <translation>备枪、延后、逃离、编辑或移除。右键点击任一角色也可以。</translation>
    </message>
    <message>
        <source>They may also defend that often before they are outnumbered.</source>
        <extracomment>ui/docks/initiative.py</extracomment>
        <translation>每轮也可防御同样多次，之后才算寡不敌众。</translation>
    </message>
    <message>
        <source>{count} attacks</source>
        <extracomment>ui/campaign/parts.py</extracomment>
        <translation>{count} 次攻击</translation>
    </message>
    <message>
        <source>moved</source>
        <extracomment>ui/docks/initiative.py</extracomment>
        <translation>已调序</translation>
    </message>
    <message>
        <source>You put them in this place, until the fight ends.</source>
        <extracomment>ui/docks/initiative.py</extracomment>
        <translation>你手动调整了其位置，持续到战斗结束。</translation>
    </message>
    <message>
        <source>hidden</source>
        <extracomment>ui/docks/initiative.py</extracomment>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>The players&apos; window does not show them.</source>
        <extracomment>ui/docks/initiative.py</extracomment>
        <translation>不在玩家窗口中显示。</translation>
    </message>
    <message>
        <source>Start with a sign: -5 or -1d6 harms, +2 heals, =7 sets HP.</source>
        <extracomment>ui/docks/wounds.py</extracomment>
        <translation>请以符号开头：-5 或 -1d6 扣血，+2 回血，=7 设定 HP。</translation>
    </message>
    <message>
        <source>Harm or heal</source>
        <extracomment>ui/docks/wounds.py</extracomment>
        <translation>扣血或回血</translation>
    </message>
    <message>
        <source>-5 or -1d6 is a hit that ignores armour, and -5a one that armour counts against. +2 heals. =7 just sets HP.</source>
        <extracomment>ui/docks/wounds.py</extracomment>
        <translation>-5 或 -1d6 是无视护甲的伤害，-5a 则计算护甲。+2 回血。=7 直接设定 HP。</translation>
    </message>
    <message>
        <source>Medicine</source>
        <extracomment>ui/docks/wounds.py</extracomment>
        <translation>医学</translation>
    </message>
    <message>
        <source>Edit</source>
        <extracomment>ui/campaign/roster.py</extracomment>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Set or clear any condition</source>
        <extracomment>ui/docks/wounds.py</extracomment>
        <translation>添加或解除状态</translation>
    </message>
    <message>
        <source>{due}. Chance of lasting three checks: {chance}.</source>
        <extracomment>ui/docks/wounds.py</extracomment>
        <translation>{due}。撑过三次检定的概率：{chance}。</translation>
    </message>
    <message>
        <source>Wounds</source>
        <extracomment>ui/docks/wounds.py</extracomment>
        <translation>伤势</translation>
    </message>
    <message>
        <source>SAN {value}</source>
        <extracomment>ui/docks/wounds.py</extracomment>
        <translation>SAN {value}</translation>
    </message>
    <message>
        <source>armour {points}</source>
        <extracomment>ui/docks/wounds.py</extracomment>
        <translation>护甲 {points}</translation>
    </message>
    <message>
        <source>It comes off each hit.</source>
        <extracomment>ui/docks/wounds.py</extracomment>
        <translation>从每次伤害中扣除。</translation>
    </message>
    <message>
        <source>CON {value} {when}</source>
        <extracomment>ui/docks/wounds.py</extracomment>
        <translation>{when}体质检定（{value}）</translation>
    </message>
    <message>
        <source>Something went wrong in the program ({kind}). The encounter is safe, as the log shows it.</source>
        <extracomment>ui/errors.py</extracomment>
        <translation>程序出错了（{kind}）。遭遇数据完好，与日志所示一致。</translation>
    </message>
    <message>
        <source>Error log</source>
        <extracomment>ui/errors.py</extracomment>
        <translation>错误日志</translation>
    </message>
    <message>
        <source>Nothing has gone wrong.</source>
        <extracomment>ui/errors.py</extracomment>
        <translation>没有出过错。</translation>
    </message>
    <message>
        <source>Run a copy of a prepared encounter</source>
        <extracomment>ui/files.py</extracomment>
        <translation>用预设遭遇的副本开团</translation>
    </message>
    <message>
        <source>{name} (copy)</source>
        <extracomment>ui/files.py</extracomment>
        <translation>{name}（副本）</translation>
    </message>
    <message>
        <source>Save as</source>
        <extracomment>ui/files.py</extracomment>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Nothing can be saved in {folder}.</source>
        <extracomment>ui/files.py</extracomment>
        <translation>无法在 {folder} 中保存。</translation>
    </message>
    <message>
        <source>Not saved</source>
        <extracomment>ui/files.py</extracomment>
        <translation>未保存</translation>
    </message>
    <message>
        <source>{cause} If you leave now, what has happened since is lost.</source>
        <extracomment>ui/files.py</extracomment>
        <translation>{cause} 现在离开，此后的进度都会丢失。</translation>
    </message>
    <message>
        <source>Leave and lose it</source>
        <extracomment>ui/files.py</extracomment>
        <translation>仍然离开</translation>
    </message>
    <message>
        <source>Stay</source>
        <extracomment>ui/files.py</extracomment>
        <translation>留下</translation>
    </message>
    <message>
        <source>Untitled encounter</source>
        <extracomment>ui/files.py</extracomment>
        <translation>未命名遭遇</translation>
    </message>
    <message>
        <source>Open read-only</source>
        <extracomment>ui/files.py</extracomment>
        <translation>只读打开</translation>
    </message>
    <message>
        <source>Open a copy</source>
        <extracomment>ui/files.py</extracomment>
        <translation>打开副本</translation>
    </message>
    <message>
        <source>Encounters (*.encounter)</source>
        <extracomment>ui/files.py</extracomment>
        <translation>遭遇 (*.encounter)</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <extracomment>ui/header.py</extracomment>
        <translation>关闭提示</translation>
    </message>
    <message>
        <source>End fight</source>
        <extracomment>ui/header.py</extracomment>
        <translation>结束战斗</translation>
    </message>
    <message>
        <source>Add</source>
        <extracomment>ui/editors/combatant.py</extracomment>
        <translation>添加</translation>
    </message>
    <message>
        <source>Check</source>
        <extracomment>ui/desk/check.py</extracomment>
        <translation>检定</translation>
    </message>
    <message>
        <source>Sanity</source>
        <extracomment>ui/desk/sanity.py</extracomment>
        <translation>理智</translation>
    </message>
    <message>
        <source>Pass time, or set the clock.</source>
        <extracomment>ui/header.py</extracomment>
        <translation>推进或设定时间。</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <extracomment>ui/header.py</extracomment>
        <translation>第 {number} 轮</translation>
    </message>
    <message>
        <source>No fight</source>
        <extracomment>ui/header.py</extracomment>
        <translation>未开战</translation>
    </message>
    <message>
        <source>Start fight</source>
        <extracomment>ui/header.py</extracomment>
        <translation>开始战斗</translation>
    </message>
    <message>
        <source>End round</source>
        <extracomment>ui/header.py</extracomment>
        <translation>结束本轮</translation>
    </message>
    <message>
        <source>Next turn</source>
        <extracomment>ui/header.py</extracomment>
        <translation>下一回合</translation>
    </message>
    <message>
        <source>Undo: {action}</source>
        <extracomment>ui/header.py</extracomment>
        <translation>撤销：{action}</translation>
    </message>
    <message>
        <source>Redo: {action}</source>
        <extracomment>ui/header.py</extracomment>
        <translation>重做：{action}</translation>
    </message>
    <message>
        <source>NOT SAVED</source>
        <extracomment>ui/header.py</extracomment>
        <translation>未保存！</translation>
    </message>
    <message>
        <source>read-only</source>
        <extracomment>ui/header.py</extracomment>
        <translation>只读</translation>
    </message>
    <message>
        <source>saved</source>
        <extracomment>ui/header.py</extracomment>
        <translation>已保存</translation>
    </message>
    <message>
        <source>{cause} The game goes on, but only in memory until it can be saved.</source>
        <extracomment>ui/header.py</extracomment>
        <translation>{cause} 游戏可以继续，但保存成功之前，进度只在内存中。</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>ui/header.py</extracomment>
        <translation>重试</translation>
    </message>
    <message>
        <source>Add a penalty die</source>
        <extracomment>ui/widgets/fields.py</extracomment>
        <translation>加一个惩罚骰</translation>
    </message>
    <message>
        <source>Add a bonus die</source>
        <extracomment>ui/widgets/fields.py</extracomment>
        <translation>加一个奖励骰</translation>
    </message>
    <message>
        <source>{count} bonus</source>
        <extracomment>ui/widgets/fields.py</extracomment>
        <translation>奖励骰 {count}</translation>
    </message>
    <message>
        <source>{count} penalty</source>
        <extracomment>ui/widgets/fields.py</extracomment>
        <translation>惩罚骰 {count}</translation>
    </message>
    <message>
        <source>extra dice</source>
        <extracomment>ui/widgets/fields.py</extracomment>
        <translation>奖惩骰</translation>
    </message>
    <message>
        <source>Others</source>
        <extracomment>ui/widgets/flow.py</extracomment>
        <translation>其他</translation>
    </message>
    <message>
        <source>Chart of the damage</source>
        <extracomment>ui/widgets/odds.py</extracomment>
        <translation>伤害分布图</translation>
    </message>
    <message>
        <source>The chance of each loss of HP for {who}: {mean} on average, none {none}, down to 0 HP {zero}.</source>
        <extracomment>ui/widgets/odds.py</extracomment>
        <translation>{who} 损失各点 HP 的概率：平均 {mean}，无伤 {none}，降至 0 HP {zero}。</translation>
    </message>
    <message>
        <source>Other armour or less damage, for this attack alone. No sheet changes.</source>
        <extracomment>ui/widgets/ruling.py</extracomment>
        <translation>仅对本次攻击改用其他护甲或减免伤害，不改动角色卡。</translation>
    </message>
    <message>
        <source>Ruling</source>
        <extracomment>ui/widgets/ruling.py</extracomment>
        <translation>裁定</translation>
    </message>
    <message>
        <source>As the rules have it</source>
        <extracomment>ui/widgets/ruling.py</extracomment>
        <translation>按规则</translation>
    </message>
    <message>
        <source>No armour</source>
        <extracomment>ui/widgets/ruling.py</extracomment>
        <translation>无护甲</translation>
    </message>
    <message>
        <source>Other armour</source>
        <extracomment>ui/widgets/ruling.py</extracomment>
        <translation>其他护甲</translation>
    </message>
    <message>
        <source>Firearm calculator</source>
        <extracomment>ui/window.py</extracomment>
        <translation>射击计算器</translation>
    </message>
    <message>
        <source>Dice log</source>
        <extracomment>ui/log/view.py</extracomment>
        <translation>掷骰日志</translation>
    </message>
    <message>
        <source>{name} – Keeper&apos;s Screen</source>
        <extracomment>ui/window.py</extracomment>
        <translation>{name} – Keeper&apos;s Screen</translation>
    </message>
    <message>
        <source>{who}, roll {skill}: {needs} or less</source>
        <extracomment>ui/wording/asking.py</extracomment>
        <translation>{who}，请掷{skill}：≤{needs} 成功</translation>
    </message>
    <message>
        <source>{who}, roll {skill}: {needs} or less finds cover</source>
        <extracomment>ui/wording/asking.py</extracomment>
        <translation>{who}，请掷{skill}：≤{needs} 找到掩护</translation>
    </message>
    <message>
        <source>{who}, roll {skill}: {needs} or less stays awake</source>
        <extracomment>ui/wording/asking.py</extracomment>
        <translation>{who}，请掷{skill}：≤{needs} 保持清醒</translation>
    </message>
    <message>
        <source>{who}, roll {skill}: {needs} or less holds on</source>
        <extracomment>ui/wording/asking.py</extracomment>
        <translation>{who}，请掷{skill}：≤{needs} 撑住</translation>
    </message>
    <message>
        <source>{who}, roll {skill}: {needs} or less holds the breath</source>
        <extracomment>ui/wording/asking.py</extracomment>
        <translation>{who}，请掷{skill}：≤{needs} 屏住呼吸</translation>
    </message>
    <message>
        <source>{who}, roll {skill}: {needs} or less heals</source>
        <extracomment>ui/wording/asking.py</extracomment>
        <translation>{who}，请掷{skill}：≤{needs} 伤势好转</translation>
    </message>
    <message>
        <source>{who}, roll {skill}: {needs} or less understands, and goes mad</source>
        <extracomment>ui/wording/asking.py</extracomment>
        <translation>{who}，请掷{skill}：≤{needs} 理解真相，陷入疯狂</translation>
    </message>
    <message>
        <source>{who}, push {skill}: {needs} or less</source>
        <extracomment>ui/wording/asking.py</extracomment>
        <translation>{who}，{skill}孤注一掷：≤{needs} 成功</translation>
    </message>
    <message>
        <source>Keeper</source>
        <extracomment>ui/wording/asking.py</extracomment>
        <translation>守秘人</translation>
    </message>
    <message>
        <source>{who}, roll {dice} ({what})</source>
        <extracomment>ui/wording/asking.py</extracomment>
        <translation>{who}，请掷 {dice}（{what}）</translation>
    </message>
    <message>
        <source>{who} has no {value} yet. What is it?</source>
        <extracomment>ui/wording/asking.py</extracomment>
        <translation>{who} 还没有{value}的数值。是多少？</translation>
    </message>
    <message>
        <source>{who}, pay Luck to stay awake for a round? You have {luck}.</source>
        <extracomment>ui/wording/asking.py</extracomment>
        <translation>{who}，要花幸运保持清醒一轮吗？现有 {luck} 点。</translation>
    </message>
    <message>
        <source>{who}, spend Luck on that roll? You have {luck}.</source>
        <extracomment>ui/wording/asking.py</extracomment>
        <translation>{who}，要为这次检定花幸运吗？现有 {luck} 点。</translation>
    </message>
    <message>
        <source>D100</source>
        <extracomment>ui/players/words.py</extracomment>
        <translation>D100</translation>
    </message>
    <message>
        <source>Ada</source>
        <extracomment>encounter/example.py</extracomment>
        <translation>艾达</translation>
    </message>
    <message>
        <source>Ben</source>
        <extracomment>encounter/example.py</extracomment>
        <translation>本恩</translation>
    </message>
    <message>
        <source>Doc</source>
        <extracomment>encounter/example.py</extracomment>
        <translation>医生</translation>
    </message>
    <message>
        <source>Lin Qiu</source>
        <extracomment>encounter/example.py</extracomment>
        <translation>林秋</translation>
    </message>
    <message>
        <source>Name, occupation, skill or weapon</source>
        <extracomment>ui/campaign/roster.py</extracomment>
        <translation>名称、职业、技能或武器</translation>
    </message>
    <message>
        <source>Add and stay</source>
        <extracomment>ui/campaign/roster.py</extracomment>
        <translation>添加并继续</translation>
    </message>
    <message>
        <source>Added: {who}</source>
        <extracomment>ui/campaign/roster.py</extracomment>
        <translation>已添加：{who}</translation>
    </message>
    <message>
        <source>burning</source>
        <extracomment>ui/desk/effect.py</extracomment>
        <translation>燃烧</translation>
    </message>
    <message>
        <source>bleeding</source>
        <extracomment>ui/desk/effect.py</extracomment>
        <translation>流血</translation>
    </message>
    <message>
        <source>regeneration</source>
        <extracomment>ui/desk/effect.py</extracomment>
        <translation>再生</translation>
    </message>
    <message>
        <source>stunned</source>
        <extracomment>ui/desk/effect.py</extracomment>
        <translation>眩晕</translation>
    </message>
    <message>
        <source>drunk</source>
        <extracomment>ui/desk/effect.py</extracomment>
        <translation>醉酒</translation>
    </message>
    <message>
        <source>A condition of your own</source>
        <extracomment>ui/desk/effect.py</extracomment>
        <translation>自定义状态</translation>
    </message>
    <message>
        <source>Name of the condition</source>
        <extracomment>ui/desk/effect.py</extracomment>
        <translation>状态名称</translation>
    </message>
    <message>
        <source>Fills in the form, for you to change.</source>
        <extracomment>ui/desk/effect.py</extracomment>
        <translation>自动填好表单，可再修改。</translation>
    </message>
    <message>
        <source>Examples</source>
        <extracomment>ui/desk/effect.py</extracomment>
        <translation>示例</translation>
    </message>
    <message>
        <source>How long</source>
        <extracomment>ui/desk/effect.py</extracomment>
        <translation>时长</translation>
    </message>
    <message>
        <source>Lasts</source>
        <extracomment>ui/desk/effect.py</extracomment>
        <translation>持续</translation>
    </message>
    <message>
        <source>rounds</source>
        <extracomment>ui/desk/effect.py</extracomment>
        <translation>轮</translation>
    </message>
    <message>
        <source>It counts down at each round&apos;s end.</source>
        <extracomment>ui/desk/effect.py</extracomment>
        <translation>每轮结束时递减。</translation>
    </message>
    <message>
        <source>hours</source>
        <extracomment>ui/desk/effect.py</extracomment>
        <translation>小时</translation>
    </message>
    <message>
        <source>It counts down by the clock.</source>
        <extracomment>ui/desk/effect.py</extracomment>
        <translation>随游戏时间递减。</translation>
    </message>
    <message>
        <source>until you end it</source>
        <extracomment>ui/desk/effect.py</extracomment>
        <translation>直到手动解除</translation>
    </message>
    <message>
        <source>Each round</source>
        <extracomment>ui/desk/effect.py</extracomment>
        <translation>每轮</translation>
    </message>
    <message>
        <source>none</source>
        <extracomment>ui/desk/effect.py</extracomment>
        <translation>无</translation>
    </message>
    <message>
        <source>Harm or healing</source>
        <extracomment>ui/desk/effect.py</extracomment>
        <translation>伤害或治疗</translation>
    </message>
    <message>
        <source>damage</source>
        <extracomment>ui/desk/effect.py</extracomment>
        <translation>伤害</translation>
    </message>
    <message>
        <source>A number or dice, at each round&apos;s end. Armour does not count.</source>
        <extracomment>ui/desk/effect.py</extracomment>
        <translation>数字或骰子，每轮结束时结算，不计护甲。</translation>
    </message>
    <message>
        <source>healing</source>
        <extracomment>ui/desk/effect.py</extracomment>
        <translation>治疗</translation>
    </message>
    <message>
        <source>A number or dice, at each round&apos;s end.</source>
        <extracomment>ui/desk/effect.py</extracomment>
        <translation>数字或骰子，每轮结束时结算。</translation>
    </message>
    <message>
        <source>Add the condition</source>
        <extracomment>ui/desk/effect.py</extracomment>
        <translation>添加状态</translation>
    </message>
    <message>
        <source>Present conditions</source>
        <extracomment>ui/desk/effect.py</extracomment>
        <translation>现有状态</translation>
    </message>
    <message>
        <source>End</source>
        <extracomment>ui/desk/effect.py</extracomment>
        <translation>解除</translation>
    </message>
    <message>
        <source>End it now.</source>
        <extracomment>ui/desk/effect.py</extracomment>
        <translation>立即解除。</translation>
    </message>
    <message>
        <source>Other harm</source>
        <extracomment>ui/desk/harm.py</extracomment>
        <translation>其他伤害</translation>
    </message>
    <message>
        <source>Fall</source>
        <extracomment>ui/desk/harm.py</extracomment>
        <translation>坠落</translation>
    </message>
    <message>
        <source>Blast</source>
        <extracomment>ui/desk/harm.py</extracomment>
        <translation>爆炸</translation>
    </message>
    <message>
        <source>Poison</source>
        <extracomment>ui/desk/harm.py</extracomment>
        <translation>毒剂</translation>
    </message>
    <message>
        <source>No air</source>
        <extracomment>ui/desk/harm.py</extracomment>
        <translation>窒息</translation>
    </message>
    <message>
        <source>Kind of harm</source>
        <extracomment>ui/desk/harm.py</extracomment>
        <translation>伤害类型</translation>
    </message>
    <message>
        <source>Victim</source>
        <extracomment>ui/desk/harm.py</extracomment>
        <translation>受害者</translation>
    </message>
    <message>
        <source>Victims</source>
        <extracomment>ui/desk/harm.py</extracomment>
        <translation>受害者</translation>
    </message>
    <message>
        <source>Armour counts</source>
        <extracomment>ui/desk/harm.py</extracomment>
        <translation>计算护甲</translation>
    </message>
    <message>
        <source>Armour does not stop such harm unless you say so.</source>
        <extracomment>ui/desk/harm.py</extracomment>
        <translation>除非你指定，护甲不减免这类伤害。</translation>
    </message>
    <message>
        <source>Without air</source>
        <extracomment>ui/desk/harm.py</extracomment>
        <translation>窒息中</translation>
    </message>
    <message>
        <source>Harm</source>
        <extracomment>ui/desk/harm.py</extracomment>
        <translation>伤害</translation>
    </message>
    <message>
        <source>Cut off the air</source>
        <extracomment>ui/desk/harm.py</extracomment>
        <translation>开始窒息</translation>
    </message>
    <message>
        <source>{who} breathes again</source>
        <extracomment>ui/desk/harm.py</extracomment>
        <translation>{who} 恢复呼吸</translation>
    </message>
    <message>
        <source>“{text}” is not a distance: type a number such as 4 or 2.5.</source>
        <extracomment>ui/desk/harm_kinds.py</extracomment>
        <translation>“{text}”不是距离：请输入 4 或 2.5 这样的数字。</translation>
    </message>
    <message>
        <source>Severity</source>
        <extracomment>ui/desk/harm_kinds.py</extracomment>
        <translation>程度</translation>
    </message>
    <message>
        <source>Dice</source>
        <extracomment>ui/desk/harm_kinds.py</extracomment>
        <translation>骰子</translation>
    </message>
    <message>
        <source>{dice} damage.</source>
        <extracomment>ui/desk/harm_kinds.py</extracomment>
        <translation>{dice} 点伤害。</translation>
    </message>
    <message>
        <source>Height</source>
        <extracomment>ui/desk/harm_kinds.py</extracomment>
        <translation>高度</translation>
    </message>
    <message>
        <source>Unit</source>
        <extracomment>ui/desk/harm_kinds.py</extracomment>
        <translation>单位</translation>
    </message>
    <message>
        <source>feet</source>
        <extracomment>ui/desk/harm_kinds.py</extracomment>
        <translation>英尺</translation>
    </message>
    <message>
        <source>Onto</source>
        <extracomment>ui/desk/harm_kinds.py</extracomment>
        <translation>落在</translation>
    </message>
    <message>
        <source>{dice} damage: a die for each full 10 feet, or 3 metres.</source>
        <extracomment>ui/desk/harm_kinds.py</extracomment>
        <translation>{dice} 点伤害：每满 10 英尺（3 米）一颗骰子。</translation>
    </message>
    <message>
        <source>Distance</source>
        <extracomment>ui/desk/harm_kinds.py</extracomment>
        <translation>距离</translation>
    </message>
    <message>
        <source>Metres</source>
        <extracomment>ui/desk/harm_kinds.py</extracomment>
        <translation>米</translation>
    </message>
    <message>
        <source>Yards</source>
        <extracomment>ui/desk/harm_kinds.py</extracomment>
        <translation>码</translation>
    </message>
    <message>
        <source>Distance of {who}</source>
        <extracomment>ui/desk/harm_kinds.py</extracomment>
        <translation>{who} 的距离</translation>
    </message>
    <message>
        <source>unhurt</source>
        <extracomment>ui/desk/harm_kinds.py</extracomment>
        <translation>无伤</translation>
    </message>
    <message>
        <source>{dice} within {distance}</source>
        <extracomment>ui/desk/harm_kinds.py</extracomment>
        <translation>{distance}内 {dice}</translation>
    </message>
    <message>
        <source>Strength</source>
        <extracomment>ui/desk/harm_kinds.py</extracomment>
        <translation>毒性</translation>
    </message>
    <message>
        <source>Side effects</source>
        <extracomment>ui/desk/harm_kinds.py</extracomment>
        <translation>附带症状</translation>
    </message>
    <message>
        <source>Side effects, for the log</source>
        <extracomment>ui/desk/harm_kinds.py</extracomment>
        <translation>附带症状，用于日志</translation>
    </message>
    <message>
        <source>{dice} damage. An extreme CON success halves it.</source>
        <extracomment>ui/desk/harm_kinds.py</extracomment>
        <translation>{dice} 点伤害。体质极难成功则减半。</translation>
    </message>
    <message>
        <source>In</source>
        <extracomment>ui/desk/harm_kinds.py</extracomment>
        <translation>环境</translation>
    </message>
    <message>
        <source>Exerting</source>
        <extracomment>ui/desk/harm_kinds.py</extracomment>
        <translation>剧烈活动</translation>
    </message>
    <message>
        <source>Their CON checks are hard.</source>
        <extracomment>ui/desk/harm_kinds.py</extracomment>
        <translation>体质检定需困难成功。</translation>
    </message>
    <message>
        <source>CON at each round&apos;s end. From the first failure, {dice} every round.</source>
        <extracomment>ui/desk/harm_kinds.py</extracomment>
        <translation>每轮结束时体质检定。首次失败起，每轮受到 {dice} 点伤害。</translation>
    </message>
    <message>
        <source>Roll every tick</source>
        <extracomment>ui/desk/improvement.py</extracomment>
        <translation>全部成长检定</translation>
    </message>
    <message>
        <source>Whose tick</source>
        <extracomment>ui/desk/improvement.py</extracomment>
        <translation>标记给谁</translation>
    </message>
    <message>
        <source>Skill to tick</source>
        <extracomment>ui/desk/improvement.py</extracomment>
        <translation>要标记的技能</translation>
    </message>
    <message>
        <source>Add a tick</source>
        <extracomment>ui/desk/improvement.py</extracomment>
        <translation>添加标记</translation>
    </message>
    <message>
        <source>Ticks</source>
        <extracomment>ui/desk/improvement.py</extracomment>
        <translation>成长标记</translation>
    </message>
    <message>
        <source>A roll above the skill, or above 95, gains 1D10.</source>
        <extracomment>ui/desk/improvement.py</extracomment>
        <translation>骰点高于技能值或高于 95，则成长 1D10。</translation>
    </message>
    <message>
        <source>Luck is rolled too.</source>
        <extracomment>ui/desk/improvement.py</extracomment>
        <translation>幸运也一并检定。</translation>
    </message>
    <message>
        <source>There are no ticks. A successful check earns one.</source>
        <extracomment>ui/desk/improvement.py</extracomment>
        <translation>还没有成长标记。检定成功即可获得。</translation>
    </message>
    <message>
        <source>Take this tick from {who}.</source>
        <extracomment>ui/desk/improvement.py</extracomment>
        <translation>移除 {who} 的这个标记。</translation>
    </message>
    <message>
        <source>no gain: {skills}</source>
        <extracomment>ui/desk/improvement.py</extracomment>
        <translation>未成长：{skills}</translation>
    </message>
    <message>
        <source>{count} improved</source>
        <extracomment>ui/desk/improvement.py</extracomment>
        <translation>{count} 项成长</translation>
    </message>
    <message>
        <source>Outcome</source>
        <extracomment>ui/desk/outcome.py</extracomment>
        <translation>结果</translation>
    </message>
    <message>
        <source>Secret</source>
        <extracomment>ui/desk/party.py</extracomment>
        <translation>暗骰</translation>
    </message>
    <message>
        <source>The program rolls, and the players&apos; window is not told.</source>
        <extracomment>ui/desk/party.py</extracomment>
        <translation>由程序掷骰，不在玩家窗口中显示。</translation>
    </message>
    <message>
        <source>The party</source>
        <extracomment>ui/desk/party.py</extracomment>
        <translation>队伍</translation>
    </message>
    <message>
        <source>There are no investigators here yet.</source>
        <extracomment>ui/desk/party.py</extracomment>
        <translation>这里还没有调查员。</translation>
    </message>
    <message>
        <source>Pin or unpin a skill</source>
        <extracomment>ui/desk/party.py</extracomment>
        <translation>固定或取消固定技能</translation>
    </message>
    <message>
        <source>Pin a skill</source>
        <extracomment>ui/desk/party.py</extracomment>
        <translation>固定技能</translation>
    </message>
    <message>
        <source>Unpin</source>
        <extracomment>ui/desk/party.py</extracomment>
        <translation>取消固定</translation>
    </message>
    <message>
        <source>{value} is always in the table.</source>
        <extracomment>ui/desk/party.py</extracomment>
        <translation>{value}始终显示在表中。</translation>
    </message>
    <message>
        <source>Hit points</source>
        <extracomment>ui/desk/party.py</extracomment>
        <translation>生命值</translation>
    </message>
    <message>
        <source>Roll {skill} for the whole party.</source>
        <extracomment>ui/desk/party.py</extracomment>
        <translation>全队进行{skill}检定。</translation>
    </message>
    <message>
        <source>{who} has {hp} of {most} HP. Select them in Wounds.</source>
        <extracomment>ui/desk/party.py</extracomment>
        <translation>{who} 的 HP 为 {hp}/{most}。在“伤势”中选中该角色。</translation>
    </message>
    <message>
        <source>{who} has {points} MP. Cast a spell.</source>
        <extracomment>ui/desk/party.py</extracomment>
        <translation>{who} 有 {points} MP。点击施法。</translation>
    </message>
    <message>
        <source>Roll {skill} {value} for {who}.</source>
        <extracomment>ui/desk/party.py</extracomment>
        <translation>为 {who} 掷{skill} {value}。</translation>
    </message>
    <message>
        <source>Who saw it</source>
        <extracomment>ui/desk/sanity.py</extracomment>
        <translation>目击者</translation>
    </message>
    <message>
        <source>The loss on a success, then on a failure. A fumble loses the most.</source>
        <extracomment>ui/desk/sanity.py</extracomment>
        <translation>前为成功时的损失，后为失败时的损失。大失败取最大值。</translation>
    </message>
    <message>
        <source>Losses</source>
        <extracomment>ui/desk/sanity.py</extracomment>
        <translation>损失</translation>
    </message>
    <message>
        <source>Sanity award</source>
        <extracomment>ui/desk/sanity.py</extracomment>
        <translation>理智奖励</translation>
    </message>
    <message>
        <source>A number, or dice rolled for each of those chosen. SAN stops at 99 less Cthulhu Mythos.</source>
        <extracomment>ui/desk/sanity.py</extracomment>
        <translation>数字或骰子，所选角色各掷一次。SAN 上限为 99 减克苏鲁神话。</translation>
    </message>
    <message>
        <source>Award</source>
        <extracomment>ui/desk/sanity.py</extracomment>
        <translation>奖励</translation>
    </message>
    <message>
        <source>Reality checks</source>
        <extracomment>ui/desk/sanity.py</extracomment>
        <translation>真实鉴定</translation>
    </message>
    <message>
        <source>End an insanity</source>
        <extracomment>ui/desk/sanity.py</extracomment>
        <translation>解除疯狂</translation>
    </message>
    <message>
        <source>Loss</source>
        <extracomment>ui/desk/sanity.py</extracomment>
        <translation>损失</translation>
    </message>
    <message>
        <source>Insane</source>
        <extracomment>ui/desk/sanity.py</extracomment>
        <translation>疯狂中</translation>
    </message>
    <message>
        <source>Roll {loss} for those chosen.</source>
        <extracomment>ui/desk/sanity.py</extracomment>
        <translation>为所选角色进行 {loss} 理智检定。</translation>
    </message>
    <message>
        <source>A Sanity check sees through a delusion. A failure costs 1 SAN and deepens it.</source>
        <extracomment>ui/desk/sanity.py</extracomment>
        <translation>理智检定成功则识破幻觉；失败则损失 1 SAN，幻觉加深。</translation>
    </message>
    <message>
        <source>Reality check: {who}</source>
        <extracomment>ui/desk/sanity.py</extracomment>
        <translation>真实鉴定：{who}</translation>
    </message>
    <message>
        <source>Type a loss such as 0/1D6, or click one.</source>
        <extracomment>ui/desk/sanity.py</extracomment>
        <translation>请输入 0/1D6 这样的损失，或点选一个。</translation>
    </message>
    <message>
        <source>Type the award: a number, or dice such as 1D6.</source>
        <extracomment>ui/desk/sanity.py</extracomment>
        <translation>请输入奖励：数字，或 1D6 这样的骰子。</translation>
    </message>
    <message>
        <source>SAN stays {total}</source>
        <extracomment>ui/desk/sanity.py</extracomment>
        <translation>SAN 仍为 {total}</translation>
    </message>
    <message>
        <source>{change} SAN, now {total}</source>
        <extracomment>ui/desk/sanity.py</extracomment>
        <translation>{change} SAN，现为 {total}</translation>
    </message>
    <message>
        <source>involuntary action</source>
        <extracomment>ui/desk/sanity.py</extracomment>
        <translation>失控举动</translation>
    </message>
    <message>
        <source>They failed, so you may dictate one thing they do.</source>
        <extracomment>ui/desk/sanity.py</extracomment>
        <translation>检定失败，你可以指定其做出一个举动。</translation>
    </message>
    <message>
        <source>insane for {hours} h</source>
        <extracomment>ui/desk/sanity.py</extracomment>
        <translation>疯狂 {hours} 小时</translation>
    </message>
    <message>
        <source>shuts it out</source>
        <extracomment>ui/desk/sanity.py</extracomment>
        <translation>未能理解</translation>
    </message>
    <message>
        <source>The INT check failed, so there is no temporary insanity.</source>
        <extracomment>ui/desk/sanity.py</extracomment>
        <translation>智力检定失败，因此不会临时疯狂。</translation>
    </message>
    <message>
        <source>Number of shots or volleys</source>
        <extracomment>ui/desk/shoot.py</extracomment>
        <translation>射击次数或弹幕组数</translation>
    </message>
    <message>
        <source>Every modifier, your own dice, rulings, and shots or volleys at several targets.</source>
        <extracomment>ui/desk/shoot.py</extracomment>
        <translation>全部修正、自定奖惩骰、裁定，以及对多个目标的射击或弹幕。</translation>
    </message>
    <message>
        <source>Calculator</source>
        <extracomment>ui/desk/shoot.py</extracomment>
        <translation>计算器</translation>
    </message>
    <message>
        <source>Add a gun…</source>
        <extracomment>ui/desk/shoot.py</extracomment>
        <translation>添加枪械…</translation>
    </message>
    <message>
        <source>Range</source>
        <extracomment>ui/desk/shoot.py</extracomment>
        <translation>射程</translation>
    </message>
    <message>
        <source>Shots</source>
        <extracomment>ui/desk/shoot.py</extracomment>
        <translation>射击数</translation>
    </message>
    <message>
        <source>Plan volleys…</source>
        <extracomment>ui/desk/shoot.py</extracomment>
        <translation>设定弹幕…</translation>
    </message>
    <message>
        <source>Press {key} for the next.</source>
        <extracomment>ui/desk/shoot.py</extracomment>
        <translation>按 {key} 切换到下一项。</translation>
    </message>
    <message>
        <source>{damage}. It malfunctions on {number} or more.</source>
        <extracomment>ui/desk/shoot.py</extracomment>
        <translation>{damage}。骰点达到 {number} 即故障。</translation>
    </message>
    <message>
        <source>A few letters</source>
        <extracomment>ui/desk/skill_field.py</extracomment>
        <translation>输入关键字</translation>
    </message>
    <message>
        <source>Type a few letters of a skill or characteristic. Up and Down choose among the matches.</source>
        <extracomment>ui/desk/skill_field.py</extracomment>
        <translation>输入技能或属性名中的几个字，用上下键选择匹配项。</translation>
    </message>
    <message>
        <source>Matches</source>
        <extracomment>ui/desk/skill_field.py</extracomment>
        <translation>匹配项</translation>
    </message>
    <message>
        <source>minutes</source>
        <extracomment>ui/desk/time.py</extracomment>
        <translation>分钟</translation>
    </message>
    <message>
        <source>days</source>
        <extracomment>ui/desk/time.py</extracomment>
        <translation>天</translation>
    </message>
    <message>
        <source>weeks</source>
        <extracomment>ui/desk/time.py</extracomment>
        <translation>周</translation>
    </message>
    <message>
        <source>“{text}” is not a date: write year, month and day, like 1925-10-31 23:40.</source>
        <extracomment>ui/desk/time.py</extracomment>
        <translation>“{text}”不是日期：请按年月日书写，如 1925-10-31 23:40。</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>ui/desk/time.py</extracomment>
        <translation>时间</translation>
    </message>
    <message>
        <source>Pass</source>
        <extracomment>ui/desk/time.py</extracomment>
        <translation>推进</translation>
    </message>
    <message>
        <source>Pass that much time now.</source>
        <extracomment>ui/desk/time.py</extracomment>
        <translation>立即推进这么长时间。</translation>
    </message>
    <message>
        <source>Usual spans</source>
        <extracomment>ui/desk/time.py</extracomment>
        <translation>常用时长</translation>
    </message>
    <message>
        <source>ordinary</source>
        <extracomment>ui/desk/time.py</extracomment>
        <translation>一般</translation>
    </message>
    <message>
        <source>No extra die on the weekly check.</source>
        <extracomment>ui/desk/time.py</extracomment>
        <translation>每周检定没有奖惩骰。</translation>
    </message>
    <message>
        <source>A bonus die on the weekly check.</source>
        <extracomment>ui/desk/time.py</extracomment>
        <translation>每周检定获得一个奖励骰。</translation>
    </message>
    <message>
        <source>A penalty die on the weekly check.</source>
        <extracomment>ui/desk/time.py</extracomment>
        <translation>每周检定获得一个惩罚骰。</translation>
    </message>
    <message>
        <source>Rest</source>
        <extracomment>ui/desk/time.py</extracomment>
        <translation>休养</translation>
    </message>
    <message>
        <source>Carer</source>
        <extracomment>ui/desk/time.py</extracomment>
        <translation>看护者</translation>
    </message>
    <message>
        <source>Their Medicine check each week gives a bonus die; a fumble, a penalty die.</source>
        <extracomment>ui/desk/time.py</extracomment>
        <translation>看护者每周进行医学检定：成功给一个奖励骰，大失败给一个惩罚骰。</translation>
    </message>
    <message>
        <source>Coming</source>
        <extracomment>ui/desk/time.py</extracomment>
        <translation>将到期</translation>
    </message>
    <message>
        <source>Date and time</source>
        <extracomment>ui/desk/time.py</extracomment>
        <translation>日期和时间</translation>
    </message>
    <message>
        <source>Say what the date is, year first. No time passes for anybody.</source>
        <extracomment>ui/desk/time.py</extracomment>
        <translation>直接设定日期，年份在前。不结算任何时间流逝。</translation>
    </message>
    <message>
        <source>Set the clock</source>
        <extracomment>ui/desk/time.py</extracomment>
        <translation>设定时间</translation>
    </message>
    <message>
        <source>Now</source>
        <extracomment>ui/desk/time.py</extracomment>
        <translation>当前</translation>
    </message>
    <message>
        <source>{name}: {what} in {time}</source>
        <extracomment>ui/desk/time.py</extracomment>
        <translation>{name}：{time}后{what}</translation>
    </message>
    <message>
        <source>{name}, Medicine {value}</source>
        <extracomment>ui/desk/time.py</extracomment>
        <translation>{name}，医学 {value}</translation>
    </message>
    <message>
        <source>Nobody</source>
        <extracomment>ui/desk/time.py</extracomment>
        <translation>无</translation>
    </message>
    <message>
        <source>CON to stay alive</source>
        <extracomment>ui/desk/time.py</extracomment>
        <translation>濒死体质检定</translation>
    </message>
    <message>
        <source>recovery check</source>
        <extracomment>ui/desk/time.py</extracomment>
        <translation>恢复检定</translation>
    </message>
    <message>
        <source>+1 HP</source>
        <extracomment>ui/desk/time.py</extracomment>
        <translation>+1 HP</translation>
    </message>
    <message>
        <source>sane again</source>
        <extracomment>ui/desk/time.py</extracomment>
        <translation>恢复神智</translation>
    </message>
    <message>
        <source>{condition} ends</source>
        <extracomment>ui/desk/time.py</extracomment>
        <translation>{condition}结束</translation>
    </message>
    <message>
        <source>It is {moment}.</source>
        <extracomment>ui/desk/time.py</extracomment>
        <translation>现在是 {moment}。</translation>
    </message>
    <message>
        <source>HP {before} → {after}</source>
        <extracomment>ui/desk/time.py</extracomment>
        <translation>HP {before} → {after}</translation>
    </message>
    <message>
        <source>MP {before} → {after}</source>
        <extracomment>ui/desk/time.py</extracomment>
        <translation>MP {before} → {after}</translation>
    </message>
    <message>
        <source>no better</source>
        <extracomment>ui/desk/time.py</extracomment>
        <translation>未好转</translation>
    </message>
    <message>
        <source>Keeper&apos;s Screen</source>
        <extracomment>ui/dialogs/about.py</extracomment>
        <translation>Keeper&apos;s Screen</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <extracomment>ui/dialogs/about.py</extracomment>
        <translation>版本 {version}</translation>
    </message>
    <message>
        <source>It works offline, and sends nothing anywhere.</source>
        <extracomment>ui/dialogs/about.py</extracomment>
        <translation>完全离线运行，不向外发送任何数据。</translation>
    </message>
    <message>
        <source>This is an unofficial fan tool, not published or endorsed by Chaosium. Call of Cthulhu is a trademark of Chaosium Inc.</source>
        <extracomment>ui/dialogs/about.py</extracomment>
        <translation>本程序是非官方的爱好者工具，并非由 Chaosium 出版，也未获其认可。Call of Cthulhu 是 Chaosium Inc. 的商标。</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, by the Keeper&apos;s Screen contributors. It comes with no warranty.</source>
        <extracomment>ui/dialogs/about.py</extracomment>
        <translation>自由软件，由 Keeper&apos;s Screen 贡献者以 MIT 许可证发布，不提供任何担保。</translation>
    </message>
    <message>
        <source>Made with Qt {qt} and PySide6 {pyside}, © The Qt Company and others, under the GNU LGPL version 3.</source>
        <extracomment>ui/dialogs/about.py</extracomment>
        <translation>使用 Qt {qt} 和 PySide6 {pyside} 制作，© The Qt Company 等，遵循 GNU LGPL 第 3 版。</translation>
    </message>
    <message>
        <source>It also uses Python and these libraries: {libraries}.</source>
        <extracomment>ui/dialogs/about.py</extracomment>
        <translation>还使用了 Python 和以下库：{libraries}。</translation>
    </message>
    <message>
        <source>The Chinese translations are model-written.</source>
        <extracomment>ui/dialogs/about.py</extracomment>
        <translation>中文翻译由 AI 模型撰写。</translation>
    </message>
    <message>
        <source>Act as them</source>
        <extracomment>ui/dialogs/palette.py</extracomment>
        <translation>由其行动</translation>
    </message>
    <message>
        <source>Clear: {condition}</source>
        <extracomment>ui/dialogs/palette.py</extracomment>
        <translation>解除：{condition}</translation>
    </message>
    <message>
        <source>Set: {condition}</source>
        <extracomment>ui/dialogs/palette.py</extracomment>
        <translation>添加：{condition}</translation>
    </message>
    <message>
        <source>Find a command</source>
        <extracomment>ui/dialogs/palette.py</extracomment>
        <translation>查找命令</translation>
    </message>
    <message>
        <source>A few letters of a command, a name, or both</source>
        <extracomment>ui/dialogs/palette.py</extracomment>
        <translation>输入命令或角色名中的几个字，也可两者都输</translation>
    </message>
    <message>
        <source>Commands</source>
        <extracomment>ui/dialogs/palette.py</extracomment>
        <translation>命令</translation>
    </message>
    <message>
        <source>Do it</source>
        <extracomment>ui/dialogs/palette.py</extracomment>
        <translation>执行</translation>
    </message>
    <message>
        <source>No command or name has those letters.</source>
        <extracomment>ui/dialogs/palette.py</extracomment>
        <translation>没有匹配的命令或角色。</translation>
    </message>
    <message>
        <source>Quick reference</source>
        <extracomment>ui/dialogs/reference.py</extracomment>
        <translation>规则速查</translation>
    </message>
    <message>
        <source>Search the reference</source>
        <extracomment>ui/dialogs/reference.py</extracomment>
        <translation>搜索规则</translation>
    </message>
    <message>
        <source>Topics</source>
        <extracomment>ui/dialogs/reference.py</extracomment>
        <translation>主题</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <extracomment>ui/dialogs/reference.py</extracomment>
        <translation>没有结果</translation>
    </message>
    <message>
        <source>Nothing in the reference mentions “{text}”.</source>
        <extracomment>ui/dialogs/reference.py</extracomment>
        <translation>速查中没有提到“{text}”。</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <extracomment>ui/dialogs/shortcuts.py</extracomment>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Plain keys work whenever you are not typing in a field. Esc leaves the field.</source>
        <extracomment>ui/dialogs/shortcuts.py</extracomment>
        <translation>不在输入框中时，单键快捷键随时可用。按 Esc 离开输入框。</translation>
    </message>
    <message>
        <source>In an attack</source>
        <extracomment>ui/dialogs/shortcuts.py</extracomment>
        <translation>攻击时</translation>
    </message>
    <message>
        <source>Pick the target</source>
        <extracomment>ui/dialogs/shortcuts.py</extracomment>
        <translation>选择目标</translation>
    </message>
    <message>
        <source>The target fights back</source>
        <extracomment>ui/dialogs/shortcuts.py</extracomment>
        <translation>目标反击</translation>
    </message>
    <message>
        <source>The target dodges</source>
        <extracomment>ui/dialogs/shortcuts.py</extracomment>
        <translation>目标闪避</translation>
    </message>
    <message>
        <source>The target does nothing</source>
        <extracomment>ui/dialogs/shortcuts.py</extracomment>
        <translation>目标不应对</translation>
    </message>
    <message>
        <source>Again: the next weapon</source>
        <extracomment>ui/dialogs/shortcuts.py</extracomment>
        <translation>再按：下一件武器</translation>
    </message>
    <message>
        <source>Again: the next goal</source>
        <extracomment>ui/dialogs/shortcuts.py</extracomment>
        <translation>再按：下一个目的</translation>
    </message>
    <message>
        <source>At a question</source>
        <extracomment>ui/dialogs/shortcuts.py</extracomment>
        <translation>等待回答时</translation>
    </message>
    <message>
        <source>Take it, or roll for them</source>
        <extracomment>ui/dialogs/shortcuts.py</extracomment>
        <translation>确定，或代掷</translation>
    </message>
    <message>
        <source>Roll all the rest</source>
        <extracomment>ui/dialogs/shortcuts.py</extracomment>
        <translation>其余全部代掷</translation>
    </message>
    <message>
        <source>Take back one answer</source>
        <extracomment>ui/dialogs/shortcuts.py</extracomment>
        <translation>撤回一个回答</translation>
    </message>
    <message>
        <source>Abandon the action</source>
        <extracomment>ui/dialogs/shortcuts.py</extracomment>
        <translation>放弃此行动</translation>
    </message>
    <message>
        <source>Whoever is acting</source>
        <extracomment>ui/dialogs/shortcuts.py</extracomment>
        <translation>当前行动者</translation>
    </message>
    <message>
        <source>Delay, or act now</source>
        <extracomment>ui/dialogs/shortcuts.py</extracomment>
        <translation>延后／立即行动</translation>
    </message>
    <message>
        <source>Ready a gun, or put it away</source>
        <extracomment>ui/dialogs/shortcuts.py</extracomment>
        <translation>备枪／收枪</translation>
    </message>
    <message>
        <source>Reload</source>
        <extracomment>ui/deeds.py</extracomment>
        <translation>装填</translation>
    </message>
    <message>
        <source>Clear a jam</source>
        <extracomment>ui/dialogs/shortcuts.py</extracomment>
        <translation>排除卡壳</translation>
    </message>
    <message>
        <source>Move, or get up</source>
        <extracomment>ui/dialogs/shortcuts.py</extracomment>
        <translation>移动／起身</translation>
    </message>
    <message>
        <source>In the lists</source>
        <extracomment>ui/dialogs/shortcuts.py</extracomment>
        <translation>列表中</translation>
    </message>
    <message>
        <source>Select a combatant</source>
        <extracomment>ui/dialogs/shortcuts.py</extracomment>
        <translation>选择角色</translation>
    </message>
    <message>
        <source>Menu key</source>
        <extracomment>ui/dialogs/shortcuts.py</extracomment>
        <translation>菜单键</translation>
    </message>
    <message>
        <source>Their actions and conditions</source>
        <extracomment>ui/dialogs/shortcuts.py</extracomment>
        <translation>该角色的行动和状态</translation>
    </message>
    <message>
        <source>every round</source>
        <extracomment>ui/dialogs/switches.py</extracomment>
        <translation>每轮一次</translation>
    </message>
    <message>
        <source>every hour</source>
        <extracomment>ui/dialogs/switches.py</extracomment>
        <translation>每小时一次</translation>
    </message>
    <message>
        <source>In a fight, the stabilised check CON</source>
        <extracomment>ui/dialogs/switches.py</extracomment>
        <translation>战斗中，伤势稳定者的体质检定</translation>
    </message>
    <message>
        <source>Each failure undoes the First Aid. Hourly checks leave them safe until the fight is over.</source>
        <extracomment>ui/dialogs/switches.py</extracomment>
        <translation>一旦失败，急救即失效。若每小时检定，战斗结束前都不会恶化。</translation>
    </message>
    <message>
        <source>After a fight, the dying check CON</source>
        <extracomment>ui/dialogs/switches.py</extracomment>
        <translation>战斗后，濒死者的体质检定</translation>
    </message>
    <message>
        <source>With a check every round, the rounds go on until they are stabilised or dead.</source>
        <extracomment>ui/dialogs/switches.py</extracomment>
        <translation>若每轮检定，则继续逐轮结算，直到伤势稳定或死亡。</translation>
    </message>
    <message>
        <source>One hit kills outright at</source>
        <extracomment>ui/dialogs/switches.py</extracomment>
        <translation>单次伤害即死的条件</translation>
    </message>
    <message>
        <source>It decides a hit of exactly the maximum HP: a major wound, or death.</source>
        <extracomment>ui/dialogs/switches.py</extracomment>
        <translation>决定伤害恰好等于 HP 上限时，算重伤还是死亡。</translation>
    </message>
    <message>
        <source>more than maximum HP</source>
        <extracomment>ui/dialogs/switches.py</extracomment>
        <translation>超过 HP 上限</translation>
    </message>
    <message>
        <source>maximum HP or more</source>
        <extracomment>ui/dialogs/switches.py</extracomment>
        <translation>达到 HP 上限</translation>
    </message>
    <message>
        <source>A whole volley can hit at</source>
        <extracomment>ui/dialogs/switches.py</extracomment>
        <translation>弹幕可全数命中的难度</translation>
    </message>
    <message>
        <source>At a greater difficulty, even an extreme success hits with only half the bullets.</source>
        <extracomment>ui/dialogs/switches.py</extracomment>
        <translation>难度更高时，即使极难成功也只命中一半子弹。</translation>
    </message>
    <message>
        <source>regular difficulty only</source>
        <extracomment>ui/dialogs/switches.py</extracomment>
        <translation>仅普通难度</translation>
    </message>
    <message>
        <source>regular or hard difficulty</source>
        <extracomment>ui/dialogs/switches.py</extracomment>
        <translation>普通或困难难度</translation>
    </message>
    <message>
        <source>Improvement raises</source>
        <extracomment>ui/dialogs/switches.py</extracomment>
        <translation>可以成长的项目</translation>
    </message>
    <message>
        <source>A characteristic is ticked by passing a check that you call for, as a skill is.</source>
        <extracomment>ui/dialogs/switches.py</extracomment>
        <translation>和技能一样，通过你要求的属性检定即可获得成长标记。</translation>
    </message>
    <message>
        <source>skills and characteristics</source>
        <extracomment>ui/dialogs/switches.py</extracomment>
        <translation>技能和属性</translation>
    </message>
    <message>
        <source>skills only</source>
        <extracomment>ui/dialogs/switches.py</extracomment>
        <translation>仅技能</translation>
    </message>
    <message>
        <source>Spending Luck on rolls</source>
        <extracomment>ui/dialogs/switches.py</extracomment>
        <translation>花幸运改骰点</translation>
    </message>
    <message>
        <source>After a roll, Luck is offered to lower it, point for point.</source>
        <extracomment>ui/dialogs/switches.py</extracomment>
        <translation>掷骰后可花费幸运，一比一降低骰点。</translation>
    </message>
    <message>
        <source>not allowed</source>
        <extracomment>ui/dialogs/switches.py</extracomment>
        <translation>不允许</translation>
    </message>
    <message>
        <source>allowed</source>
        <extracomment>ui/dialogs/switches.py</extracomment>
        <translation>允许</translation>
    </message>
    <message>
        <source>Critical on a roll up to</source>
        <extracomment>ui/dialogs/switches.py</extracomment>
        <translation>大成功：骰点不高于</translation>
    </message>
    <message>
        <source>The roll must also pass. Many tables play 5.</source>
        <extracomment>ui/dialogs/switches.py</extracomment>
        <translation>检定本身也须成功。不少团用 5。</translation>
    </message>
    <message>
        <source>Fumble on a roll from</source>
        <extracomment>ui/dialogs/switches.py</extracomment>
        <translation>大失败：骰点不低于</translation>
    </message>
    <message>
        <source>However high the skill. Many tables play 96.</source>
        <extracomment>ui/dialogs/switches.py</extracomment>
        <translation>无论技能多高。不少团用 96。</translation>
    </message>
    <message>
        <source>The table&apos;s rules</source>
        <extracomment>ui/dialogs/switches.py</extracomment>
        <translation>房规</translation>
    </message>
    <message>
        <source>Defaults</source>
        <extracomment>ui/dialogs/switches.py</extracomment>
        <translation>默认</translation>
    </message>
    <message>
        <source>As the program comes.</source>
        <extracomment>ui/dialogs/switches.py</extracomment>
        <translation>程序的初始设置。</translation>
    </message>
    <message>
        <source>Rulebook</source>
        <extracomment>ui/dialogs/switches.py</extracomment>
        <translation>规则书</translation>
    </message>
    <message>
        <source>As the published game has it. Spending Luck is optional there, so it stays as you set it.</source>
        <extracomment>ui/dialogs/switches.py</extracomment>
        <translation>按正式规则。花费幸运是可选规则，因此保留你的设置。</translation>
    </message>
    <message>
        <source>These are kept in this encounter, and new encounters will start with them.</source>
        <extracomment>ui/dialogs/switches.py</extracomment>
        <translation>房规保存在本场遭遇中，新建的遭遇也会沿用。</translation>
    </message>
    <message>
        <source>Save</source>
        <extracomment>ui/dialogs/switches.py</extracomment>
        <translation>保存</translation>
    </message>
    <message>
        <source>impossible</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>不可能</translation>
    </message>
    <message>
        <source>Levels and difficulty</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>成功等级与难度</translation>
    </message>
    <message>
        <source>To pass</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>成功条件</translation>
    </message>
    <message>
        <source>Level</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>成功等级</translation>
    </message>
    <message>
        <source>With a skill of {value}</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>技能为 {value} 时</translation>
    </message>
    <message>
        <source>Bonus and penalty dice cancel one for one, and at most {most} remain. Each is another tens die: a bonus keeps the lowest result, a penalty the highest.</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>奖励骰与惩罚骰一比一抵消，最多保留 {most} 个。每个都是多掷一颗十位骰：奖励骰取最低结果，惩罚骰取最高。</translation>
    </message>
    <message>
        <source>A failed check may be pushed once, and a second failure has a price. Attacks, defences, Sanity, Luck, opposed checks and fumbles are never pushed.</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>检定失败后可孤注一掷一次，再失败就要付出代价。攻击、防御、理智、幸运、对抗检定和大失败都不能孤注一掷。</translation>
    </message>
    <message>
        <source>In an opposed check the better level wins, then the higher value, then the lower of two new rolls.</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>对抗检定先比成功等级，再比数值高低；仍相同则双方重掷，骰点低者胜。</translation>
    </message>
    <message>
        <source>Melee</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>近战</translation>
    </message>
    <message>
        <source>The attacker rolls</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>攻击方掷出</translation>
    </message>
    <message>
        <source>A dodge needs</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>闪避需要</translation>
    </message>
    <message>
        <source>Fighting back needs</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>反击需要</translation>
    </message>
    <message>
        <source>Whoever fights back and wins deals ordinary damage. If both fail, nothing happens.</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>反击获胜只造成普通伤害。双方都失败则无事发生。</translation>
    </message>
    <message>
        <source>Damage is the weapon&apos;s dice and the damage bonus. An extreme attack does the most that both can, and a weapon that impales then adds another roll of its own dice.</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>伤害为武器伤害骰加上伤害加值。攻击极难成功时两者都取最大值，贯穿武器再加掷一次武器伤害骰。</translation>
    </message>
    <message>
        <source>A thrown weapon adds half the damage bonus. It can be dodged, but not fought back against.</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>投掷武器加一半伤害加值。只能闪避，不能反击。</translation>
    </message>
    <message>
        <source>Once somebody has defended as often in a round as they have attacks, they are outnumbered: further melee attacks on them have a bonus die.</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>一轮中防御次数达到自身攻击次数后，即为寡不敌众：之后对其的近战攻击获得一个奖励骰。</translation>
    </message>
    <message>
        <source>The surprised have no defence. You choose whether the attack has a bonus die, or hits on anything but a fumble.</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>被突袭者无法防御。由你决定攻击是获得一个奖励骰，还是只要不是大失败就命中。</translation>
    </message>
    <message>
        <source>Turns go by DEX, highest first. A readied gun adds {bonus}, and the better combat skill breaks a tie.</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>按敏捷从高到低行动。备枪加 {bonus}；相同时战斗技能高者先行动。</translation>
    </message>
    <message>
        <source>Manoeuvres</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>战技</translation>
    </message>
    <message>
        <source>A manoeuvre is rolled like a melee attack. The target may dodge, fight back, or answer with a manoeuvre.</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>战技的检定与近战攻击相同。目标可以闪避、反击，或以战技反击。</translation>
    </message>
    <message>
        <source>Effect</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>效果</translation>
    </message>
    <message>
        <source>Build below the target&apos;s</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>体格比目标低</translation>
    </message>
    <message>
        <source>Range and firearms</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>射程与枪械</translation>
    </message>
    <message>
        <source>Up to base range</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>基础射程的倍数</translation>
    </message>
    <message>
        <source>With a scope or bipod</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>有瞄准镜或两脚架</translation>
    </message>
    <message>
        <source>Impales on</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>贯穿所需等级</translation>
    </message>
    <message>
        <source>A shot cannot be dodged or fought back against, but the target may dive for cover.</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>射击不能闪避或反击，但目标可以寻找掩护。</translation>
    </message>
    <message>
        <source>A shotgun stays at regular difficulty and loses damage with distance instead. Buckshot never impales.</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>霰弹枪始终为普通难度，但伤害随距离递减。霰弹不会贯穿。</translation>
    </message>
    <message>
        <source>A round of reloading puts in {count} cartridges or a magazine. A belt takes two rounds.</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>装填一轮可装入 {count} 发子弹或一个弹匣。换弹链需要两轮。</translation>
    </message>
    <message>
        <source>A roll at or above the malfunction number does not fire. A revolver, break-open or bolt-action gun only loses that cartridge; any other jams.</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>骰点达到故障值则无法击发。左轮、折开式和栓动枪械只损失这一发子弹，其他枪械会卡壳。</translation>
    </message>
    <message>
        <source>Modifiers</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>修正</translation>
    </message>
    <message>
        <source>On a shot</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>射击时</translation>
    </message>
    <message>
        <source>When</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>条件</translation>
    </message>
    <message>
        <source>On other rolls</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>其他检定</translation>
    </message>
    <message>
        <source>Automatic fire</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>全自动射击</translation>
    </message>
    <message>
        <source>Longest volley</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>每组弹幕上限</translation>
    </message>
    <message>
        <source>Volley</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>弹幕</translation>
    </message>
    <message>
        <source>Difficulty within base range</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>基础射程内的难度</translation>
    </message>
    <message>
        <source>A success hits with half the volley, and at least one bullet. Armour and wounds count for each bullet.</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>成功则命中该组弹幕的一半，至少一发。护甲和伤势逐发结算。</translation>
    </message>
    <message>
        <source>Up to {difficulty} difficulty, an extreme success hits with every bullet, and the first half impale.</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>难度不高于{difficulty}时，极难成功则全部命中，且前一半贯穿。</translation>
    </message>
    <message>
        <source>A new target needs a new volley, and the sweep wastes a bullet for each metre between the two.</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>换目标须另起一组弹幕，两个目标每相隔一米，扫射就浪费一发子弹。</translation>
    </message>
    <message>
        <source>Armour comes off each hit before the wound is judged.</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>每次伤害先扣除护甲，再判定伤势。</translation>
    </message>
    <message>
        <source>Protection</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>防护</translation>
    </message>
    <message>
        <source>Points</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>护甲值</translation>
    </message>
    <message>
        <source>each {feet} ft fallen onto {ground}</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>每坠落 {feet} 英尺（{ground}）</translation>
    </message>
    <message>
        <source>a blast up to {distance} away</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>距爆炸不超过 {distance}</translation>
    </message>
    <message>
        <source>a blast nearer than {distance}</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>距爆炸不足 {distance}</translation>
    </message>
    <message>
        <source>From</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>来源</translation>
    </message>
    <message>
        <source>Armour counts against these only if you say so. An extreme CON success halves the damage of a poison.</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>除非你指定，护甲不减免这些伤害。体质极难成功可使毒剂伤害减半。</translation>
    </message>
    <message>
        <source>Without air, check CON at the end of each round, at hard difficulty if exerting. From the first failure the damage comes every round, and 0 HP is death.</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>窒息时，每轮结束进行体质检定，剧烈活动时需困难成功。首次失败起每轮都受伤害，HP 降至 0 即死亡。</translation>
    </message>
    <message>
        <source>Wounds and dying</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>受伤与濒死</translation>
    </message>
    <message>
        <source>One hit, by maximum HP</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>单次伤害（按 HP 上限）</translation>
    </message>
    <message>
        <source>A major wound knocks them prone, and they pass CON or fall unconscious. Luck can keep them awake, at a price that doubles each round.</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>受重伤即倒地，且须通过体质检定，否则昏迷。可花费幸运保持清醒，花费每轮翻倍。</translation>
    </message>
    <message>
        <source>At 0 HP they are unconscious. With a major wound, old or new, they are dying too.</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>HP 降至 0 即昏迷。若带有重伤，无论新旧，同时进入濒死。</translation>
    </message>
    <message>
        <source>The dying check CON at the end of the round after they fell, and of every round after that. One failure is death.</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>濒死者从倒下的下一轮起，每轮结束时进行体质检定，失败一次即死亡。</translation>
    </message>
    <message>
        <source>Once the fight is over, the dying check CON every hour.</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>战斗结束后，濒死者每小时进行一次体质检定。</translation>
    </message>
    <message>
        <source>Once the fight is over, the rounds go on until the dying are stabilised or dead.</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>战斗结束后仍逐轮结算，直到濒死者伤势稳定或死亡。</translation>
    </message>
    <message>
        <source>First Aid stabilises the dying, and then Medicine can end the dying.</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>急救可稳定濒死者的伤势，之后用医学才能脱离濒死。</translation>
    </message>
    <message>
        <source>The stabilised check CON every round of a fight. A failure, or any damage, undoes the First Aid.</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>伤势稳定者在战斗中每轮进行体质检定。失败或受到任何伤害，急救即失效。</translation>
    </message>
    <message>
        <source>The stabilised check CON every hour. A failure, or any damage, undoes the First Aid.</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>伤势稳定者每小时进行体质检定。失败或受到任何伤害，急救即失效。</translation>
    </message>
    <message>
        <source>Healing and recovery</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>治疗与恢复</translation>
    </message>
    <message>
        <source>Care</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>方式</translation>
    </message>
    <message>
        <source>1 HP, once for each injury, within {minutes} minutes of it. It takes a round.</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>恢复 1 HP，每处伤限一次，须在受伤后 {minutes} 分钟内。耗时一轮。</translation>
    </message>
    <message>
        <source>1D3 HP, once for each injury. It takes an hour, and is hard after the day of the injury.</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>恢复 1D3 HP，每处伤限一次。耗时一小时；过了受伤当天需困难成功。</translation>
    </message>
    <message>
        <source>1 HP a day. With a major wound, a CON check each week instead.</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>每天恢复 1 HP。有重伤时改为每周一次体质检定。</translation>
    </message>
    <message>
        <source>Weekly CON check</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>每周体质检定</translation>
    </message>
    <message>
        <source>2D3 HP, and the major wound closes.</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>恢复 2D3 HP，重伤痊愈。</translation>
    </message>
    <message>
        <source>1D3 HP. The major wound closes at half their maximum HP.</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>恢复 1D3 HP。恢复到 HP 上限的一半时，重伤痊愈。</translation>
    </message>
    <message>
        <source>No healing this week.</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>本周没有恢复。</translation>
    </message>
    <message>
        <source>No healing, and a lasting injury.</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>没有恢复，并留下后遗症。</translation>
    </message>
    <message>
        <source>Good rest and good care each give that check a bonus die. Bad conditions give it a penalty die.</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>充分休息和妥善看护各给该检定一个奖励骰，环境恶劣则给一个惩罚骰。</translation>
    </message>
    <message>
        <source>Sanity and magic</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>理智与魔法</translation>
    </message>
    <message>
        <source>A loss of 0/1D6 costs the first on a success against SAN, and the second on a failure. A fumble costs the most that it can. After a failure, you dictate one involuntary action.</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>损失写作 0/1D6：理智检定成功损失前者，失败损失后者，大失败取最大值。失败后，由你指定一个失控举动。</translation>
    </message>
    <message>
        <source>A loss of {points} or more at once calls for INT. Passing it brings temporary insanity, for 1D10 hours.</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>一次损失 {points} 点或以上须进行智力检定，成功则陷入临时疯狂，持续 1D10 小时。</translation>
    </message>
    <message>
        <source>The insane may ask for a reality check against SAN. Passing sees through the delusion; failing deepens it and costs 1 SAN.</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>疯狂者可要求用理智进行真实鉴定。成功则识破幻觉；失败则幻觉加深，并损失 1 SAN。</translation>
    </message>
    <message>
        <source>Magic points return at one an hour. Whatever is spent beyond 0 comes off HP.</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>魔法值每小时恢复 1 点。不足的部分从 HP 扣除。</translation>
    </message>
    <message>
        <source>Build and damage bonus</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>体格与伤害加值</translation>
    </message>
    <message>
        <source>STR + SIZ</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>力量 + 体型</translation>
    </message>
    <message>
        <source>Damage bonus</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>伤害加值</translation>
    </message>
    <message>
        <source>impales</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>贯穿</translation>
    </message>
    <message>
        <source>{shots} or auto</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>{shots} 或全自动</translation>
    </message>
    <message>
        <source>Range, m</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>射程（米）</translation>
    </message>
    <message>
        <source>Range, yd</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>射程（码）</translation>
    </message>
    <message>
        <source>Firearm</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>枪械</translation>
    </message>
    <message>
        <source>Capacity</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>装弹量</translation>
    </message>
    <message>
        <source>Shooter</source>
        <extracomment>ui/docks/calculator.py</extracomment>
        <translation>射手</translation>
    </message>
    <message>
        <source>Unit of distance</source>
        <extracomment>ui/docks/calculator.py</extracomment>
        <translation>距离单位</translation>
    </message>
    <message>
        <source>Nobody: type a skill</source>
        <extracomment>ui/docks/calculator.py</extracomment>
        <translation>不选角色，输入技能值</translation>
    </message>
    <message>
        <source>Target {number}</source>
        <extracomment>ui/docks/calculator.py</extracomment>
        <translation>目标 {number}</translation>
    </message>
    <message>
        <source>All</source>
        <extracomment>ui/docks/log.py</extracomment>
        <translation>全部</translation>
    </message>
    <message>
        <source>Choose what the log shows</source>
        <extracomment>ui/docks/log.py</extracomment>
        <translation>选择日志显示的内容</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>ui/docks/log.py</extracomment>
        <translation>完成</translation>
    </message>
    <message>
        <source>One combatant</source>
        <extracomment>ui/docks/log.py</extracomment>
        <translation>单个角色</translation>
    </message>
    <message>
        <source>Show the ends of turns</source>
        <extracomment>ui/docks/log.py</extracomment>
        <translation>显示回合结束</translation>
    </message>
    <message>
        <source>Searching…</source>
        <extracomment>ui/docks/log.py</extracomment>
        <translation>搜索中…</translation>
    </message>
    <message>
        <source>{found} of {all}</source>
        <extracomment>ui/docks/log.py</extracomment>
        <translation>{found}/{all}</translation>
    </message>
    <message>
        <source>Several get numbered names.</source>
        <extracomment>ui/editors/combatant.py</extracomment>
        <translation>添加多个时，名字会自动编号。</translation>
    </message>
    <message>
        <source>Add a character or creature</source>
        <extracomment>ui/editors/combatant.py</extracomment>
        <translation>添加角色或怪物</translation>
    </message>
    <message>
        <source>Add copies</source>
        <extracomment>ui/editors/combatant.py</extracomment>
        <translation>添加副本</translation>
    </message>
    <message>
        <source>So many more join when you save, numbered, unhurt and fully loaded.</source>
        <extracomment>ui/editors/combatant.py</extracomment>
        <translation>保存时再加入这么多个，自动编号，无伤且满弹。</translation>
    </message>
    <message>
        <source>Edit {name}</source>
        <extracomment>ui/editors/combatant.py</extracomment>
        <translation>编辑 {name}</translation>
    </message>
    <message>
        <source>{name} is no longer in the encounter.</source>
        <extracomment>ui/editors/combatant.py</extracomment>
        <translation>{name} 已不在遭遇中。</translation>
    </message>
    <message>
        <source>Weapons, or story and notes</source>
        <extracomment>ui/editors/editor.py</extracomment>
        <translation>武器，或背景与备注</translation>
    </message>
    <message>
        <source>Story and notes</source>
        <extracomment>ui/editors/editor.py</extracomment>
        <translation>背景与备注</translation>
    </message>
    <message>
        <source>Keep editing</source>
        <extracomment>ui/editors/editor.py</extracomment>
        <translation>继续编辑</translation>
    </message>
    <message>
        <source>Discard the changes</source>
        <extracomment>ui/editors/editor.py</extracomment>
        <translation>放弃修改</translation>
    </message>
    <message>
        <source>Your changes are not saved.</source>
        <extracomment>ui/editors/editor.py</extracomment>
        <translation>修改尚未保存。</translation>
    </message>
    <message>
        <source>Private Investigator</source>
        <extracomment>encounter/example.py</extracomment>
        <translation>私家侦探</translation>
    </message>
    <message>
        <source>Soldier</source>
        <extracomment>encounter/example.py</extracomment>
        <translation>士兵</translation>
    </message>
    <message>
        <source>Doctor of Medicine</source>
        <extracomment>encounter/example.py</extracomment>
        <translation>医生</translation>
    </message>
    <message>
        <source>Journalist</source>
        <extracomment>encounter/example.py</extracomment>
        <translation>记者</translation>
    </message>
    <message>
        <source>Still to choose: {things}.</source>
        <extracomment>rules/creation.py</extracomment>
        <translation>还需选择：{things}。</translation>
    </message>
    <message>
        <source>the characteristics</source>
        <extracomment>rules/creation.py</extracomment>
        <translation>属性</translation>
    </message>
    <message>
        <source>an occupation</source>
        <extracomment>rules/creation.py</extracomment>
        <translation>职业</translation>
    </message>
    <message>
        <source>the occupation&apos;s skills</source>
        <extracomment>rules/creation.py</extracomment>
        <translation>本职技能</translation>
    </message>
    <message>
        <source>a speciality for {skill}</source>
        <extracomment>rules/creation.py</extracomment>
        <translation>{skill}的专攻</translation>
    </message>
    <message>
        <source>the skills&apos; values</source>
        <extracomment>rules/creation.py</extracomment>
        <translation>技能数值</translation>
    </message>
    <message>
        <source>the interests</source>
        <extracomment>rules/creation.py</extracomment>
        <translation>兴趣技能</translation>
    </message>
    <message>
        <source>a name</source>
        <extracomment>rules/creation.py</extracomment>
        <translation>姓名</translation>
    </message>
    <message>
        <source>a value for {skill}</source>
        <extracomment>rules/creation.py</extracomment>
        <translation>{skill}的数值</translation>
    </message>
    <message>
        <source>Give each one of these values.</source>
        <extracomment>ui/campaign/creation.py</extracomment>
        <translation>把这些数值各分给一项属性。</translation>
    </message>
    <message>
        <source>Share these among its skills and Credit Rating.</source>
        <extracomment>ui/campaign/creation.py</extracomment>
        <translation>把这些数值分给本职技能和信用评级。</translation>
    </message>
    <message>
        <source>A few lines: who matters to them, and what drew them in.</source>
        <extracomment>ui/campaign/creation.py</extracomment>
        <translation>写几句：在乎的人是谁，因何卷入其中。</translation>
    </message>
    <message>
        <source>Interests</source>
        <extracomment>ui/campaign/creation.py</extracomment>
        <translation>兴趣技能</translation>
    </message>
    <message>
        <source>Four more skills, each at its base +20.</source>
        <extracomment>ui/campaign/creation.py</extracomment>
        <translation>再选四项技能，各为基础值 +20。</translation>
    </message>
    <message>
        <source>Only the name is needed.</source>
        <extracomment>ui/campaign/creation.py</extracomment>
        <translation>只有姓名必填。</translation>
    </message>
    <message>
        <source>Work from left to right. Whatever you leave open can be filled in at random.</source>
        <extracomment>ui/campaign/creation.py</extracomment>
        <translation>从左到右填写。留空的部分可以随机补全。</translation>
    </message>
    <message>
        <source>Choose the file of the encounter that you prepared.</source>
        <extracomment>ui/campaign/next_encounter.py</extracomment>
        <translation>请选择事先准备好的遭遇文件。</translation>
    </message>
    <message>
        <source>They go on as they are, and so does the clock. This encounter stays as it is.</source>
        <extracomment>ui/campaign/next_encounter.py</extracomment>
        <translation>角色状态和游戏时间原样带入。当前遭遇保持不变。</translation>
    </message>
    <message>
        <source>For your eyes only: the players&apos; window and printed sheets leave these out.</source>
        <extracomment>ui/campaign/notes.py</extracomment>
        <translation>仅守秘人可见：玩家窗口和打印的角色卡不含这些内容。</translation>
    </message>
    <message>
        <source>{one} or {other}…</source>
        <extracomment>ui/campaign/picks.py</extracomment>
        <translation>{one}或{other}…</translation>
    </message>
    <message>
        <source>Any skill…</source>
        <extracomment>ui/campaign/picks.py</extracomment>
        <translation>任意技能…</translation>
    </message>
    <message>
        <source>A social skill…</source>
        <extracomment>ui/campaign/picks.py</extracomment>
        <translation>一项社交技能…</translation>
    </message>
    <message>
        <source>A fighting skill…</source>
        <extracomment>ui/campaign/picks.py</extracomment>
        <translation>一项格斗技能…</translation>
    </message>
    <message>
        <source>A firearm skill…</source>
        <extracomment>ui/campaign/picks.py</extracomment>
        <translation>一项枪械技能…</translation>
    </message>
    <message>
        <source>Left to give</source>
        <extracomment>ui/campaign/picks.py</extracomment>
        <translation>待分配</translation>
    </message>
    <message>
        <source>New</source>
        <extracomment>ui/campaign/roster.py</extracomment>
        <translation>新建</translation>
    </message>
    <message>
        <source>stock</source>
        <extracomment>ui/campaign/roster_list.py</extracomment>
        <translation>内置</translation>
    </message>
    <message>
        <source>{field}: “{text}” should be a whole number from {least} to {most}.</source>
        <extracomment>ui/editors/entries.py</extracomment>
        <translation>{field}：“{text}”应为 {least} 到 {most} 之间的整数。</translation>
    </message>
    <message>
        <source>Derived, unless you type over it</source>
        <extracomment>ui/editors/figures.py</extracomment>
        <translation>自动计算，也可手动填写</translation>
    </message>
    <message>
        <source>In a fight</source>
        <extracomment>ui/editors/figures.py</extracomment>
        <translation>战斗设置</translation>
    </message>
    <message>
        <source>stated</source>
        <extracomment>ui/editors/figures.py</extracomment>
        <translation>手填</translation>
    </message>
    <message>
        <source>unknown</source>
        <extracomment>ui/editors/figures.py</extracomment>
        <translation>未知</translation>
    </message>
    <message>
        <source>derived</source>
        <extracomment>ui/editors/figures.py</extracomment>
        <translation>推算</translation>
    </message>
    <message>
        <source>Left blank, it is {value}.</source>
        <extracomment>ui/editors/figures.py</extracomment>
        <translation>留空则为 {value}。</translation>
    </message>
    <message>
        <source>As the side does</source>
        <extracomment>ui/editors/figures.py</extracomment>
        <translation>跟随阵营</translation>
    </message>
    <message>
        <source>By hand</source>
        <extracomment>ui/editors/figures.py</extracomment>
        <translation>手动掷骰</translation>
    </message>
    <message>
        <source>The program</source>
        <extracomment>ui/editors/figures.py</extracomment>
        <translation>程序掷骰</translation>
    </message>
    <message>
        <source>Public name</source>
        <extracomment>ui/editors/figures.py</extracomment>
        <translation>公开名称</translation>
    </message>
    <message>
        <source>What the players see in place of the name.</source>
        <extracomment>ui/editors/figures.py</extracomment>
        <translation>玩家看到的名称。</translation>
    </message>
    <message>
        <source>the same</source>
        <extracomment>ui/editors/figures.py</extracomment>
        <translation>同名称</translation>
    </message>
    <message>
        <source>Unless you say otherwise, only investigators roll by hand.</source>
        <extracomment>ui/editors/figures.py</extracomment>
        <translation>默认只有调查员手动掷骰。</translation>
    </message>
    <message>
        <source>Hidden</source>
        <extracomment>ui/editors/figures.py</extracomment>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Left out of what the players see.</source>
        <extracomment>ui/editors/figures.py</extracomment>
        <translation>不让玩家看到。</translation>
    </message>
    <message>
        <source>It may stay blank: the desk asks if a rule needs it. Its half and fifth are shown below.</source>
        <extracomment>ui/editors/figures.py</extracomment>
        <translation>可以留空，规则用到时行动台会询问。下方是半值和五分之一值。</translation>
    </message>
    <message>
        <source>Maximum HP</source>
        <extracomment>ui/editors/figures.py</extracomment>
        <translation>HP 上限</translation>
    </message>
    <message>
        <source>Blank: a tenth of CON and SIZ together.</source>
        <extracomment>ui/editors/figures.py</extracomment>
        <translation>留空：体质与体型之和的十分之一。</translation>
    </message>
    <message>
        <source>Maximum MP</source>
        <extracomment>ui/editors/figures.py</extracomment>
        <translation>MP 上限</translation>
    </message>
    <message>
        <source>Blank: a fifth of POW.</source>
        <extracomment>ui/editors/figures.py</extracomment>
        <translation>留空：意志的五分之一。</translation>
    </message>
    <message>
        <source>Blank: from STR and SIZ together.</source>
        <extracomment>ui/editors/figures.py</extracomment>
        <translation>留空：按力量与体型之和计算。</translation>
    </message>
    <message>
        <source>Max HP</source>
        <extracomment>ui/editors/figures.py</extracomment>
        <translation>HP 上限</translation>
    </message>
    <message>
        <source>Max MP</source>
        <extracomment>ui/editors/figures.py</extracomment>
        <translation>MP 上限</translation>
    </message>
    <message>
        <source>Blank: from STR and DEX against SIZ.</source>
        <extracomment>ui/editors/figures.py</extracomment>
        <translation>留空：按力量、敏捷与体型的高低计算。</translation>
    </message>
    <message>
        <source>Blank: the maximum. Changing it here runs no wound rule.</source>
        <extracomment>ui/editors/figures.py</extracomment>
        <translation>留空：等于上限。在此修改不触发受伤规则。</translation>
    </message>
    <message>
        <source>Blank: the maximum.</source>
        <extracomment>ui/editors/figures.py</extracomment>
        <translation>留空：等于上限。</translation>
    </message>
    <message>
        <source>Blank: the same as POW.</source>
        <extracomment>ui/editors/figures.py</extracomment>
        <translation>留空：等于意志。</translation>
    </message>
    <message>
        <source>Blank: the desk asks if a rule needs it.</source>
        <extracomment>ui/editors/figures.py</extracomment>
        <translation>留空：规则用到时行动台会询问。</translation>
    </message>
    <message>
        <source>Taken off the damage of each hit.</source>
        <extracomment>ui/editors/figures.py</extracomment>
        <translation>从每次伤害中扣除。</translation>
    </message>
    <message>
        <source>Presets</source>
        <extracomment>ui/editors/figures.py</extracomment>
        <translation>预设</translation>
    </message>
    <message>
        <source>Attacks a round</source>
        <extracomment>ui/editors/figures.py</extracomment>
        <translation>每轮攻击次数</translation>
    </message>
    <message>
        <source>Also how often they defend before being outnumbered.</source>
        <extracomment>ui/editors/figures.py</extracomment>
        <translation>也是陷入寡不敌众前可防御的次数。</translation>
    </message>
    <message>
        <source>What seeing this creature costs, on a success and on a failure, such as 0/1D6.</source>
        <extracomment>ui/editors/figures.py</extracomment>
        <translation>目击此怪物时，检定成功和失败各损失多少理智，如 0/1D6。</translation>
    </message>
    <message>
        <source>full damage</source>
        <extracomment>ui/editors/figures.py</extracomment>
        <translation>全额伤害</translation>
    </message>
    <message>
        <source>From firearms</source>
        <extracomment>ui/editors/figures.py</extracomment>
        <translation>受枪械攻击</translation>
    </message>
    <message>
        <source>From impaling</source>
        <extracomment>ui/editors/figures.py</extracomment>
        <translation>受贯穿攻击</translation>
    </message>
    <message>
        <source>From the mundane</source>
        <extracomment>ui/editors/figures.py</extracomment>
        <translation>受非魔法攻击</translation>
    </message>
    <message>
        <source>The damage that they take from {kind}.</source>
        <extracomment>ui/editors/figures.py</extracomment>
        <translation>{kind}对其造成的伤害。</translation>
    </message>
    <message>
        <source>DEX</source>
        <extracomment>ui/editors/quick_foe.py</extracomment>
        <translation>敏捷</translation>
    </message>
    <message>
        <source>Bite, knife, .38 revolver…</source>
        <extracomment>ui/editors/quick_foe.py</extracomment>
        <translation>啃咬、小型刀具、.38左轮手枪…</translation>
    </message>
    <message>
        <source>A weapon that the catalogue knows fills in whatever you leave blank.</source>
        <extracomment>ui/editors/quick_foe.py</extracomment>
        <translation>若是武器表里的武器，留空的项会自动补全。</translation>
    </message>
    <message>
        <source>Skill %</source>
        <extracomment>ui/editors/quick_foe.py</extracomment>
        <translation>技能 %</translation>
    </message>
    <message>
        <source>What you left blank is taken from {entry}.</source>
        <extracomment>ui/editors/quick_foe.py</extracomment>
        <translation>留空的项按{entry}补全。</translation>
    </message>
    <message>
        <source>The desk asks for anything else if a rule needs it.</source>
        <extracomment>ui/editors/quick_foe.py</extracomment>
        <translation>其他数值在规则用到时，行动台会询问。</translation>
    </message>
    <message>
        <source>{skill} is ticked for improvement.</source>
        <extracomment>ui/editors/skill_list.py</extracomment>
        <translation>{skill}已有成长标记。</translation>
    </message>
    <message>
        <source>Remove {skill}</source>
        <extracomment>ui/editors/skill_list.py</extracomment>
        <translation>移除{skill}</translation>
    </message>
    <message>
        <source>base {value}</source>
        <extracomment>ui/editors/skill_list.py</extracomment>
        <translation>基础 {value}</translation>
    </message>
    <message>
        <source>Add a skill</source>
        <extracomment>ui/editors/skill_list.py</extracomment>
        <translation>添加技能</translation>
    </message>
    <message>
        <source>Add a skill: type a few letters</source>
        <extracomment>ui/editors/skill_list.py</extracomment>
        <translation>添加技能：输入关键字</translation>
    </message>
    <message>
        <source>A skill that is not listed is at its base.</source>
        <extracomment>ui/editors/skill_list.py</extracomment>
        <translation>未列出的技能按基础值计。</translation>
    </message>
    <message>
        <source>{skill} has no base, so it needs a value.</source>
        <extracomment>ui/editors/skill_list.py</extracomment>
        <translation>{skill}没有基础值，须填写数值。</translation>
    </message>
    <message>
        <source>A skill of your own: {skill}</source>
        <extracomment>ui/editors/skill_list.py</extracomment>
        <translation>自定义技能：{skill}</translation>
    </message>
    <message>
        <source>{skill}  ·  base {value}</source>
        <extracomment>ui/editors/skill_list.py</extracomment>
        <translation>{skill}  ·  基础 {value}</translation>
    </message>
    <message>
        <source>What its source left out was taken from {entry}.</source>
        <extracomment>ui/editors/weapon_form.py</extracomment>
        <translation>原始数据缺少的项已按{entry}补全。</translation>
    </message>
    <message>
        <source>Weapon&apos;s name</source>
        <extracomment>ui/editors/weapon_form.py</extracomment>
        <translation>武器名称</translation>
    </message>
    <message>
        <source>melee</source>
        <extracomment>ui/editors/weapon_form.py</extracomment>
        <translation>近战</translation>
    </message>
    <message>
        <source>thrown</source>
        <extracomment>ui/editors/weapon_form.py</extracomment>
        <translation>投掷</translation>
    </message>
    <message>
        <source>firearm</source>
        <extracomment>ui/editors/weapon_form.py</extracomment>
        <translation>枪械</translation>
    </message>
    <message>
        <source>Kind</source>
        <extracomment>ui/editors/weapon_form.py</extracomment>
        <translation>类型</translation>
    </message>
    <message>
        <source>Without the damage bonus. A shotgun has one for each range, such as 4D6/2D6/1D6.</source>
        <extracomment>ui/editors/weapon_form.py</extracomment>
        <translation>不含伤害加值。霰弹枪每段射程各写一个，如 4D6/2D6/1D6。</translation>
    </message>
    <message>
        <source>as usual</source>
        <extracomment>ui/editors/weapon_form.py</extracomment>
        <translation>默认</translation>
    </message>
    <message>
        <source>all</source>
        <extracomment>ui/editors/weapon_form.py</extracomment>
        <translation>全额</translation>
    </message>
    <message>
        <source>half</source>
        <extracomment>ui/editors/weapon_form.py</extracomment>
        <translation>一半</translation>
    </message>
    <message>
        <source>Adds DB</source>
        <extracomment>ui/editors/weapon_form.py</extracomment>
        <translation>附加 DB</translation>
    </message>
    <message>
        <source>Usually all in melee, half when thrown and none for a firearm.</source>
        <extracomment>ui/editors/weapon_form.py</extracomment>
        <translation>默认近战加全额，投掷加一半，枪械不加。</translation>
    </message>
    <message>
        <source>Impales</source>
        <extracomment>ui/editors/weapon_form.py</extracomment>
        <translation>贯穿</translation>
    </message>
    <message>
        <source>yes</source>
        <extracomment>ui/editors/weapon_form.py</extracomment>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <extracomment>ui/editors/weapon_form.py</extracomment>
        <translation>否</translation>
    </message>
    <message>
        <source>An extreme success does maximum damage and a roll more. Usually only firearms impale.</source>
        <extracomment>ui/editors/weapon_form.py</extracomment>
        <translation>极难成功造成最大伤害，并再加掷一次。默认只有枪械可贯穿。</translation>
    </message>
    <message>
        <source>Range in yards</source>
        <extracomment>ui/editors/weapon_form.py</extracomment>
        <translation>射程（码）</translation>
    </message>
    <message>
        <source>The base range, or one for each damage, such as 10/20/50.</source>
        <extracomment>ui/editors/weapon_form.py</extracomment>
        <translation>基础射程，或每段伤害各写一个，如 10/20/50。</translation>
    </message>
    <message>
        <source>Explodes</source>
        <extracomment>ui/editors/weapon_form.py</extracomment>
        <translation>爆炸</translation>
    </message>
    <message>
        <source>It harms everybody within its range of where it lands.</source>
        <extracomment>ui/editors/weapon_form.py</extracomment>
        <translation>伤害落点周围范围内的所有人。</translation>
    </message>
    <message>
        <source>Magical</source>
        <extracomment>ui/editors/weapon_form.py</extracomment>
        <translation>魔法武器</translation>
    </message>
    <message>
        <source>It harms what resists anything mundane.</source>
        <extracomment>ui/editors/weapon_form.py</extracomment>
        <translation>可伤害能抵抗非魔法攻击的目标。</translation>
    </message>
    <message>
        <source>The usual for its kind</source>
        <extracomment>ui/editors/weapon_form.py</extracomment>
        <translation>按类型默认</translation>
    </message>
    <message>
        <source>Or its own %</source>
        <extracomment>ui/editors/weapon_form.py</extracomment>
        <translation>或专用 %</translation>
    </message>
    <message>
        <source>A percentage for this weapon alone. Blank: the skill&apos;s value.</source>
        <extracomment>ui/editors/weapon_form.py</extracomment>
        <translation>仅用于此武器的成功率。留空：使用技能值。</translation>
    </message>
    <message>
        <source>not known</source>
        <extracomment>ui/editors/weapon_form.py</extracomment>
        <translation>未知</translation>
    </message>
    <message>
        <source>revolver</source>
        <extracomment>ui/editors/weapon_form.py</extracomment>
        <translation>左轮</translation>
    </message>
    <message>
        <source>break-open</source>
        <extracomment>ui/editors/weapon_form.py</extracomment>
        <translation>折开式</translation>
    </message>
    <message>
        <source>bolt</source>
        <extracomment>ui/editors/weapon_form.py</extracomment>
        <translation>栓动</translation>
    </message>
    <message>
        <source>lever</source>
        <extracomment>ui/editors/weapon_form.py</extracomment>
        <translation>杠杆式</translation>
    </message>
    <message>
        <source>pump</source>
        <extracomment>ui/editors/weapon_form.py</extracomment>
        <translation>泵动</translation>
    </message>
    <message>
        <source>automatic</source>
        <extracomment>ui/editors/weapon_form.py</extracomment>
        <translation>自动</translation>
    </message>
    <message>
        <source>bow</source>
        <extracomment>ui/editors/weapon_form.py</extracomment>
        <translation>弓</translation>
    </message>
    <message>
        <source>Blank: its ammunition is not counted.</source>
        <extracomment>ui/editors/weapon_form.py</extracomment>
        <translation>留空：不计弹药。</translation>
    </message>
    <message>
        <source>Loaded</source>
        <extracomment>ui/editors/weapon_form.py</extracomment>
        <translation>已装弹</translation>
    </message>
    <message>
        <source>The bullets in it now. Blank: full.</source>
        <extracomment>ui/editors/weapon_form.py</extracomment>
        <translation>当前的子弹数。留空：满弹。</translation>
    </message>
    <message>
        <source>Shots a round</source>
        <extracomment>ui/editors/weapon_form.py</extracomment>
        <translation>每轮射击数</translation>
    </message>
    <message>
        <source>The most single shots in one round.</source>
        <extracomment>ui/editors/weapon_form.py</extracomment>
        <translation>一轮中最多单发射击几次。</translation>
    </message>
    <message>
        <source>It fails on this roll or higher.</source>
        <extracomment>ui/editors/weapon_form.py</extracomment>
        <translation>骰点达到此值即故障。</translation>
    </message>
    <message>
        <source>Action</source>
        <extracomment>ui/editors/weapon_form.py</extracomment>
        <translation>枪机</translation>
    </message>
    <message>
        <source>It decides how the gun is reloaded, and if it jams.</source>
        <extracomment>ui/editors/weapon_form.py</extracomment>
        <translation>决定装填方式，以及是否会卡壳。</translation>
    </message>
    <message>
        <source>Longest burst</source>
        <extracomment>ui/editors/weapon_form.py</extracomment>
        <translation>点射上限</translation>
    </message>
    <message>
        <source>Only for a gun that fires bursts and no longer volleys.</source>
        <extracomment>ui/editors/weapon_form.py</extracomment>
        <translation>仅用于只能短点射、不能持续扫射的枪。</translation>
    </message>
    <message>
        <source>It can fire volleys.</source>
        <extracomment>ui/editors/weapon_form.py</extracomment>
        <translation>可以射出弹幕。</translation>
    </message>
    <message>
        <source>Belt-fed</source>
        <extracomment>ui/editors/weapon_form.py</extracomment>
        <translation>弹链供弹</translation>
    </message>
    <message>
        <source>Changing the belt takes two rounds.</source>
        <extracomment>ui/editors/weapon_form.py</extracomment>
        <translation>换弹链需要两轮。</translation>
    </message>
    <message>
        <source>Add a weapon</source>
        <extracomment>ui/editors/weapon_list.py</extracomment>
        <translation>添加武器</translation>
    </message>
    <message>
        <source>Add a weapon: search, or name your own</source>
        <extracomment>ui/editors/weapon_list.py</extracomment>
        <translation>添加武器：搜索或自定义</translation>
    </message>
    <message>
        <source>Remove this weapon</source>
        <extracomment>ui/editors/weapon_list.py</extracomment>
        <translation>移除此武器</translation>
    </message>
    <message>
        <source>Everybody can fight unarmed, for 1D3 and their damage bonus.</source>
        <extracomment>ui/editors/weapon_list.py</extracomment>
        <translation>人人都能徒手攻击，伤害为 1D3 加上伤害加值。</translation>
    </message>
    <message>
        <source>A weapon of your own: {name}</source>
        <extracomment>ui/editors/weapon_list.py</extracomment>
        <translation>自定义武器：{name}</translation>
    </message>
    <message>
        <source>gun</source>
        <extracomment>ui/gunfire/bare.py</extracomment>
        <translation>枪</translation>
    </message>
    <message>
        <source>a shot</source>
        <extracomment>ui/gunfire/bare.py</extracomment>
        <translation>射击</translation>
    </message>
    <message>
        <source>no ally</source>
        <extracomment>ui/gunfire/controls.py</extracomment>
        <translation>无友方</translation>
    </message>
    <message>
        <source>In the melee: {names}. A fumble hits the one with the least Luck.</source>
        <extracomment>ui/gunfire/controls.py</extracomment>
        <translation>混战中有：{names}。大失败会误伤其中幸运最低者。</translation>
    </message>
    <message>
        <source>Allies in the melee</source>
        <extracomment>ui/gunfire/controls.py</extracomment>
        <translation>混战中的友方</translation>
    </message>
    <message>
        <source>Fire</source>
        <extracomment>ui/gunfire/controls.py</extracomment>
        <translation>开火</translation>
    </message>
    <message>
        <source>Spend the round aiming at this target, for a bonus die on the first shot.</source>
        <extracomment>ui/gunfire/controls.py</extracomment>
        <translation>花一轮瞄准此目标，第一枪获得一个奖励骰。</translation>
    </message>
    <message>
        <source>Clear jam</source>
        <extracomment>ui/deeds.py</extracomment>
        <translation>排除卡壳</translation>
    </message>
    <message>
        <source>One round of work on the jam. The last one needs a check.</source>
        <extracomment>ui/gunfire/controls.py</extracomment>
        <translation>花一轮排除卡壳，最后一轮需要检定。</translation>
    </message>
    <message>
        <source>A round loads two cartridges or a magazine. A belt takes two rounds.</source>
        <extracomment>ui/gunfire/controls.py</extracomment>
        <translation>一轮可装两发子弹或一个弹匣。换弹链需要两轮。</translation>
    </message>
    <message>
        <source>no shot</source>
        <extracomment>ui/gunfire/outlook.py</extracomment>
        <translation>无法射击</translation>
    </message>
    <message>
        <source>or less, {difficulty}</source>
        <extracomment>ui/gunfire/outlook.py</extracomment>
        <translation>及以下，{difficulty}</translation>
    </message>
    <message>
        <source>bullets: {count}</source>
        <extracomment>ui/gunfire/outlook.py</extracomment>
        <translation>子弹 {count} 发</translation>
    </message>
    <message>
        <source>{count} of {left} bullets</source>
        <extracomment>ui/gunfire/outlook.py</extracomment>
        <translation>子弹 {count}/{left} 发</translation>
    </message>
    <message>
        <source>The target rolls Dodge first. Pass or fail, it loses its next attack. The odds count both.</source>
        <extracomment>ui/gunfire/outlook.py</extracomment>
        <translation>目标先掷闪避，无论成败都失去下一次攻击。概率已计入两种情况。</translation>
    </message>
    <message>
        <source>if the dive passes: {then}</source>
        <extracomment>ui/gunfire/outlook.py</extracomment>
        <translation>若找到掩护：{then}</translation>
    </message>
    <message>
        <source>{hit} hit · {major} major · {kill} kill</source>
        <extracomment>ui/gunfire/outlook.py</extracomment>
        <translation>命中 {hit} · 重伤 {major} · 致死 {kill}</translation>
    </message>
    <message>
        <source>{hit} hit · {major} major wound · {kill} kill</source>
        <extracomment>ui/gunfire/outlook.py</extracomment>
        <translation>命中 {hit} · 重伤 {major} · 致死 {kill}</translation>
    </message>
    <message>
        <source>Too many outcomes to count the odds.</source>
        <extracomment>ui/gunfire/outlook.py</extracomment>
        <translation>可能的结果太多，无法计算概率。</translation>
    </message>
    <message>
        <source>{chance} to pass</source>
        <extracomment>ui/gunfire/outlook.py</extracomment>
        <translation>成功率 {chance}</translation>
    </message>
    <message>
        <source>Type the distance as a number, such as 12 or 7.5.</source>
        <extracomment>ui/gunfire/plan.py</extracomment>
        <translation>请用数字输入距离，如 12 或 7.5。</translation>
    </message>
    <message>
        <source>Choose a target.</source>
        <extracomment>ui/gunfire/shared.py</extracomment>
        <translation>请选择目标。</translation>
    </message>
    <message>
        <source>Aimed last round</source>
        <extracomment>ui/gunfire/ticks.py</extracomment>
        <translation>上一轮已瞄准</translation>
    </message>
    <message>
        <source>Aimed</source>
        <extracomment>ui/gunfire/ticks.py</extracomment>
        <translation>已瞄准</translation>
    </message>
    <message>
        <source>Point-blank</source>
        <extracomment>ui/gunfire/ticks.py</extracomment>
        <translation>抵近射击</translation>
    </message>
    <message>
        <source>Large target</source>
        <extracomment>ui/gunfire/ticks.py</extracomment>
        <translation>大型目标</translation>
    </message>
    <message>
        <source>Mounted bipod</source>
        <extracomment>ui/gunfire/ticks.py</extracomment>
        <translation>架设两脚架</translation>
    </message>
    <message>
        <source>Bipod</source>
        <extracomment>ui/gunfire/ticks.py</extracomment>
        <translation>两脚架</translation>
    </message>
    <message>
        <source>Target disadvantaged</source>
        <extracomment>ui/gunfire/ticks.py</extracomment>
        <translation>目标处于劣势</translation>
    </message>
    <message>
        <source>Disadvantaged</source>
        <extracomment>ui/gunfire/ticks.py</extracomment>
        <translation>目标劣势</translation>
    </message>
    <message>
        <source>Several shots</source>
        <extracomment>ui/gunfire/ticks.py</extracomment>
        <translation>多次射击</translation>
    </message>
    <message>
        <source>Half cover or poor light</source>
        <extracomment>ui/gunfire/ticks.py</extracomment>
        <translation>半身遮蔽或光线昏暗</translation>
    </message>
    <message>
        <source>Cover or dark</source>
        <extracomment>ui/gunfire/ticks.py</extracomment>
        <translation>遮蔽／昏暗</translation>
    </message>
    <message>
        <source>Dives for cover</source>
        <extracomment>ui/gunfire/ticks.py</extracomment>
        <translation>目标寻找掩护</translation>
    </message>
    <message>
        <source>Dives</source>
        <extracomment>ui/gunfire/ticks.py</extracomment>
        <translation>寻找掩护</translation>
    </message>
    <message>
        <source>Running at MOV 8+</source>
        <extracomment>ui/gunfire/ticks.py</extracomment>
        <translation>全速移动（MOV 8+）</translation>
    </message>
    <message>
        <source>Running</source>
        <extracomment>ui/gunfire/ticks.py</extracomment>
        <translation>全速移动</translation>
    </message>
    <message>
        <source>Small target</source>
        <extracomment>ui/gunfire/ticks.py</extracomment>
        <translation>小型目标</translation>
    </message>
    <message>
        <source>Into a melee</source>
        <extracomment>ui/gunfire/ticks.py</extracomment>
        <translation>射入混战</translation>
    </message>
    <message>
        <source>Load and fire</source>
        <extracomment>ui/gunfire/ticks.py</extracomment>
        <translation>装填即射</translation>
    </message>
    <message>
        <source>Scope</source>
        <extracomment>ui/gunfire/ticks.py</extracomment>
        <translation>瞄准镜</translation>
    </message>
    <message>
        <source>A scope doubles the base range.</source>
        <extracomment>ui/gunfire/ticks.py</extracomment>
        <translation>瞄准镜使基础射程翻倍。</translation>
    </message>
    <message>
        <source>Point-blank, under {feet} ft</source>
        <extracomment>ui/gunfire/ticks.py</extracomment>
        <translation>抵近射击（{feet} 英尺内）</translation>
    </message>
    <message>
        <source>Dived, and passed Dodge</source>
        <extracomment>ui/gunfire/ticks.py</extracomment>
        <translation>寻找掩护且闪避成功</translation>
    </message>
    <message>
        <source>cannot</source>
        <extracomment>ui/gunfire/ticks.py</extracomment>
        <translation>不可用</translation>
    </message>
    <message>
        <source>too slow</source>
        <extracomment>ui/gunfire/ticks.py</extracomment>
        <translation>速度不足</translation>
    </message>
    <message>
        <source>range ×2</source>
        <extracomment>ui/gunfire/ticks.py</extracomment>
        <translation>射程 ×2</translation>
    </message>
    <message>
        <source>Any gun, by its base range</source>
        <extracomment>ui/gunfire/typed.py</extracomment>
        <translation>任意枪械（按基础射程）</translation>
    </message>
    <message>
        <source>Base range</source>
        <extracomment>ui/gunfire/typed.py</extracomment>
        <translation>基础射程</translation>
    </message>
    <message>
        <source>In the same unit as the distance. Twice as far is hard, four times extreme.</source>
        <extracomment>ui/gunfire/typed.py</extracomment>
        <translation>单位与距离相同。两倍以内为困难，四倍以内为极难。</translation>
    </message>
    <message>
        <source>Bullets in this volley</source>
        <extracomment>ui/gunfire/volleys.py</extracomment>
        <translation>本组弹幕的子弹数</translation>
    </message>
    <message>
        <source>Metres swept from the last target</source>
        <extracomment>ui/gunfire/volleys.py</extracomment>
        <translation>从上个目标扫过的米数</translation>
    </message>
    <message>
        <source>Sweeping to a new target, within about 60°, wastes a bullet for each metre.</source>
        <extracomment>ui/gunfire/volleys.py</extracomment>
        <translation>扫向约 60° 内的新目标，每扫过一米浪费一发子弹。</translation>
    </message>
    <message>
        <source>Add a volley</source>
        <extracomment>ui/gunfire/volleys.py</extracomment>
        <translation>添加弹幕</translation>
    </message>
    <message>
        <source>Remove this volley</source>
        <extracomment>ui/gunfire/volleys.py</extracomment>
        <translation>移除这组弹幕</translation>
    </message>
    <message>
        <source>Bullets</source>
        <extracomment>ui/gunfire/volleys.py</extracomment>
        <translation>子弹</translation>
    </message>
    <message>
        <source>Sweep, m</source>
        <extracomment>ui/gunfire/volleys.py</extracomment>
        <translation>扫过（米）</translation>
    </message>
    <message>
        <source>At this skill a volley has up to {most} bullets. Two or three are a burst.</source>
        <extracomment>ui/gunfire/volleys.py</extracomment>
        <translation>按此技能值，每组弹幕最多 {most} 发。两三发即为短点射。</translation>
    </message>
    <message>
        <source>Bullets: {count}, and {swept} lost in the sweep.</source>
        <extracomment>ui/gunfire/volleys.py</extracomment>
        <translation>子弹 {count} 发，扫射另浪费 {swept} 发。</translation>
    </message>
    <message>
        <source>empty</source>
        <extracomment>ui/gunfire/wording.py</extracomment>
        <translation>无弹</translation>
    </message>
    <message>
        <source>{left} of {capacity}</source>
        <extracomment>ui/gunfire/wording.py</extracomment>
        <translation>{left}/{capacity}</translation>
    </message>
    <message>
        <source>{left} left</source>
        <extracomment>ui/gunfire/wording.py</extracomment>
        <translation>剩 {left} 发</translation>
    </message>
    <message>
        <source>Missing figures borrowed from: {weapon}</source>
        <extracomment>ui/gunfire/wording.py</extracomment>
        <translation>缺少的数据取自：{weapon}</translation>
    </message>
    <message>
        <source>Automatic fire: up to {most} bullets in a volley, and a roll for each volley.</source>
        <extracomment>ui/gunfire/wording.py</extracomment>
        <translation>全自动射击：每组弹幕最多 {most} 发，每组检定一次。</translation>
    </message>
    <message>
        <source>1 volley</source>
        <extracomment>ui/gunfire/wording.py</extracomment>
        <translation>1 组弹幕</translation>
    </message>
    <message>
        <source>{count} volleys</source>
        <extracomment>ui/gunfire/wording.py</extracomment>
        <translation>{count} 组弹幕</translation>
    </message>
    <message>
        <source>1 shot</source>
        <extracomment>ui/gunfire/wording.py</extracomment>
        <translation>1 枪</translation>
    </message>
    <message>
        <source>{count} shots</source>
        <extracomment>ui/gunfire/wording.py</extracomment>
        <translation>{count} 枪</translation>
    </message>
    <message>
        <source>This gun&apos;s range is not known, so every shot is regular. Edit the weapon to give it one.</source>
        <extracomment>ui/gunfire/wording.py</extracomment>
        <translation>此枪射程未知，一律按普通难度。可编辑武器填写射程。</translation>
    </message>
    <message>
        <source>any range</source>
        <extracomment>ui/gunfire/wording.py</extracomment>
        <translation>任意距离</translation>
    </message>
    <message>
        <source>Up to this distance it does {damage}, at regular difficulty.</source>
        <extracomment>ui/gunfire/wording.py</extracomment>
        <translation>此距离内伤害为 {damage}，普通难度。</translation>
    </message>
    <message>
        <source>close</source>
        <extracomment>ui/gunfire/wording.py</extracomment>
        <translation>抵近</translation>
    </message>
    <message>
        <source>Point-blank: nearer than {feet} feet.</source>
        <extracomment>ui/gunfire/wording.py</extracomment>
        <translation>抵近射击：距离不足 {feet} 英尺。</translation>
    </message>
    <message>
        <source>the number of skills</source>
        <extracomment>ui/i18n.py</extracomment>
        <translation>技能数量</translation>
    </message>
    <message>
        <source>the number of weapons</source>
        <extracomment>ui/i18n.py</extracomment>
        <translation>武器数量</translation>
    </message>
    <message>
        <source>the number of bullets</source>
        <extracomment>ui/i18n.py</extracomment>
        <translation>子弹数</translation>
    </message>
    <message>
        <source>the distance in yards</source>
        <extracomment>ui/i18n.py</extracomment>
        <translation>距离（码）</translation>
    </message>
    <message>
        <source>the height in feet</source>
        <extracomment>ui/i18n.py</extracomment>
        <translation>高度（英尺）</translation>
    </message>
    <message>
        <source>the number of rounds</source>
        <extracomment>ui/i18n.py</extracomment>
        <translation>轮数</translation>
    </message>
    <message>
        <source>the time in minutes</source>
        <extracomment>ui/i18n.py</extracomment>
        <translation>时间（分钟）</translation>
    </message>
    <message>
        <source>{name} is left out. {fault}</source>
        <extracomment>ui/importing/candidates.py</extracomment>
        <translation>已略过 {name}。{fault}</translation>
    </message>
    <message>
        <source>JSON</source>
        <extracomment>ui/importing/export.py</extracomment>
        <translation>JSON</translation>
    </message>
    <message>
        <source>The whole sheet, for Keeper&apos;s Screen to import.</source>
        <extracomment>ui/importing/export.py</extracomment>
        <translation>完整角色卡，供 Keeper&apos;s Screen 导入。</translation>
    </message>
    <message>
        <source>In English, as the books print one. It leaves out the backstory and the notes.</source>
        <extracomment>ui/importing/export.py</extracomment>
        <translation>英文，与规则书的格式相同。不含背景故事和备注。</translation>
    </message>
    <message>
        <source>.st for dice bots</source>
        <extracomment>ui/importing/export.py</extracomment>
        <translation>骰娘 .st 指令</translation>
    </message>
    <message>
        <source>A line for each character, with Chinese keys. Of a weapon it has only the damage.</source>
        <extracomment>ui/importing/export.py</extracomment>
        <translation>每个角色一行，使用中文属性名。武器只含伤害。</translation>
    </message>
    <message>
        <source>Export characters</source>
        <extracomment>ui/importing/export.py</extracomment>
        <translation>导出角色</translation>
    </message>
    <message>
        <source>Characters to export</source>
        <extracomment>ui/importing/export.py</extracomment>
        <translation>要导出的角色</translation>
    </message>
    <message>
        <source>Investigators</source>
        <extracomment>ui/importing/export.py</extracomment>
        <translation>调查员</translation>
    </message>
    <message>
        <source>Format</source>
        <extracomment>ui/importing/export.py</extracomment>
        <translation>格式</translation>
    </message>
    <message>
        <source>Save…</source>
        <extracomment>ui/importing/export.py</extracomment>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Copied.</source>
        <extracomment>ui/importing/export.py</extracomment>
        <translation>已复制。</translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <extracomment>ui/importing/export.py</extracomment>
        <translation>已保存为 {file}。</translation>
    </message>
    <message>
        <source>What was read</source>
        <extracomment>ui/importing/found_list.py</extracomment>
        <translation>读取结果</translation>
    </message>
    <message>
        <source>Convert all old numbers</source>
        <extracomment>ui/importing/found_list.py</extracomment>
        <translation>转换全部旧版数据</translation>
    </message>
    <message>
        <source>Side for all</source>
        <extracomment>ui/importing/found_list.py</extracomment>
        <translation>统一阵营</translation>
    </message>
    <message>
        <source>various</source>
        <extracomment>ui/importing/found_list.py</extracomment>
        <translation>不一致</translation>
    </message>
    <message>
        <source>Characters found</source>
        <extracomment>ui/importing/found_list.py</extracomment>
        <translation>找到的角色</translation>
    </message>
    <message>
        <source>To look at</source>
        <extracomment>ui/importing/found_list.py</extracomment>
        <translation>需留意</translation>
    </message>
    <message>
        <source>Convert these numbers to the 7th edition</source>
        <extracomment>ui/importing/found_list.py</extracomment>
        <translation>将这些数据转换为第七版</translation>
    </message>
    <message>
        <source>Already here</source>
        <extracomment>ui/importing/found_list.py</extracomment>
        <translation>已存在</translation>
    </message>
    <message>
        <source>Add another</source>
        <extracomment>ui/importing/found_list.py</extracomment>
        <translation>再添加一个</translation>
    </message>
    <message>
        <source>The newcomer&apos;s name gets a number.</source>
        <extracomment>ui/importing/found_list.py</extracomment>
        <translation>新角色的名字会加上编号。</translation>
    </message>
    <message>
        <source>Update, and keep the wounds</source>
        <extracomment>ui/importing/found_list.py</extracomment>
        <translation>更新并保留伤势</translation>
    </message>
    <message>
        <source>The sheet is replaced. Wounds, losses, ammunition and the side stay as they are.</source>
        <extracomment>ui/importing/found_list.py</extracomment>
        <translation>替换角色卡，但伤势、损失、弹药和阵营不变。</translation>
    </message>
    <message>
        <source>This name is already here:</source>
        <extracomment>ui/importing/found_list.py</extracomment>
        <translation>已有同名角色：</translation>
    </message>
    <message>
        <source>already here</source>
        <extracomment>ui/importing/found_list.py</extracomment>
        <translation>已存在</translation>
    </message>
    <message>
        <source>old numbers</source>
        <extracomment>ui/importing/found_list.py</extracomment>
        <translation>旧版数据</translation>
    </message>
    <message>
        <source>remarks</source>
        <extracomment>ui/importing/found_list.py</extracomment>
        <translation>有提示</translation>
    </message>
    <message>
        <source>unread text</source>
        <extracomment>ui/importing/found_list.py</extracomment>
        <translation>有未识别内容</translation>
    </message>
    <message>
        <source>update</source>
        <extracomment>ui/importing/found_list.py</extracomment>
        <translation>更新</translation>
    </message>
    <message>
        <source>Characteristics are multiplied by 5, and a few old skills get their new names. HP is kept.</source>
        <extracomment>ui/importing/found_list.py</extracomment>
        <translation>属性乘以 5，部分旧技能改用新名称，HP 不变。</translation>
    </message>
    <message>
        <source>All files</source>
        <extracomment>ui/importing/preview.py</extracomment>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Characters</source>
        <extracomment>ui/importing/preview.py</extracomment>
        <translation>角色</translation>
    </message>
    <message>
        <source>Import characters</source>
        <extracomment>ui/importing/preview.py</extracomment>
        <translation>导入角色</translation>
    </message>
    <message>
        <source>Text to read</source>
        <extracomment>ui/importing/preview.py</extracomment>
        <translation>要读取的文本</translation>
    </message>
    <message>
        <source>Sources</source>
        <extracomment>ui/importing/preview.py</extracomment>
        <translation>来源</translation>
    </message>
    <message>
        <source>Choose files…</source>
        <extracomment>ui/importing/preview.py</extracomment>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Paste here.</source>
        <extracomment>ui/importing/preview.py</extracomment>
        <translation>粘贴到这里。</translation>
    </message>
    <message>
        <source>The text is too long to show here.</source>
        <extracomment>ui/importing/preview.py</extracomment>
        <translation>文本太长，无法在此显示。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <extracomment>ui/importing/preview.py</extracomment>
        <translation>读取中…</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <extracomment>ui/importing/preview.py</extracomment>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Reading failed, through a fault in this program.</source>
        <extracomment>ui/importing/preview.py</extracomment>
        <translation>程序出错，读取失败。</translation>
    </message>
    <message>
        <source>Stat blocks in English or Chinese, cells from a spreadsheet, a dice bot&apos;s .st string, or a character from Dhole&apos;s House, Foundry VTT or CCFOLIA.</source>
        <extracomment>ui/importing/preview.py</extracomment>
        <translation>支持中英文角色数据、表格单元格、骰娘 .st 指令，以及 Dhole&apos;s House、Foundry VTT 或 CCFOLIA 的角色。</translation>
    </message>
    <message>
        <source>Recognised: {format}</source>
        <extracomment>ui/importing/preview.py</extracomment>
        <translation>识别为：{format}</translation>
    </message>
    <message>
        <source>Several formats</source>
        <extracomment>ui/importing/preview.py</extracomment>
        <translation>多种格式</translation>
    </message>
    <message>
        <source>Nobody found</source>
        <extracomment>ui/importing/preview.py</extracomment>
        <translation>未找到角色</translation>
    </message>
    <message>
        <source>Paste</source>
        <extracomment>ui/importing/preview.py</extracomment>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Add {new} and update {updates}</source>
        <extracomment>ui/importing/preview.py</extracomment>
        <translation>添加 {new} 个，更新 {updates} 个</translation>
    </message>
    <message>
        <source>Update {count}</source>
        <extracomment>ui/importing/preview.py</extracomment>
        <translation>更新 {count} 个</translation>
    </message>
    <message>
        <source>Add {count}</source>
        <extracomment>ui/importing/preview.py</extracomment>
        <translation>添加 {count} 个</translation>
    </message>
    <message>
        <source>There is nobody to add yet.</source>
        <extracomment>ui/importing/preview.py</extracomment>
        <translation>还没有可添加的角色。</translation>
    </message>
    <message>
        <source>And {count} more.</source>
        <extracomment>ui/importing/report.py</extracomment>
        <translation>另有 {count} 项。</translation>
    </message>
    <message>
        <source>{format}. Characters: {count}.</source>
        <extracomment>ui/importing/report.py</extracomment>
        <translation>{format}，共 {count} 个角色。</translation>
    </message>
    <message>
        <source>Could not be read</source>
        <extracomment>ui/importing/report.py</extracomment>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>Belongs to nobody, and is left out</source>
        <extracomment>ui/importing/report.py</extracomment>
        <translation>不属于任何角色，已略过</translation>
    </message>
    <message>
        <source>{weapon}, from {entry}</source>
        <extracomment>ui/importing/report.py</extracomment>
        <translation>{weapon}，取自{entry}</translation>
    </message>
    <message>
        <source>Check this</source>
        <extracomment>ui/importing/report.py</extracomment>
        <translation>请核对</translation>
    </message>
    <message>
        <source>Read</source>
        <extracomment>ui/importing/report.py</extracomment>
        <translation>已读取</translation>
    </message>
    <message>
        <source>Derived</source>
        <extracomment>ui/importing/report.py</extracomment>
        <translation>推算</translation>
    </message>
    <message>
        <source>Not stated: the desk will ask if a rule needs it</source>
        <extracomment>ui/importing/report.py</extracomment>
        <translation>未写明：规则用到时行动台会询问</translation>
    </message>
    <message>
        <source>Attacks</source>
        <extracomment>ui/importing/report.py</extracomment>
        <translation>攻击</translation>
    </message>
    <message>
        <source>Borrowed from the catalogue</source>
        <extracomment>ui/importing/report.py</extracomment>
        <translation>取自武器表</translation>
    </message>
    <message>
        <source>Takes {damage} from {kind}.</source>
        <extracomment>ui/importing/report.py</extracomment>
        <translation>对{kind}：{damage}。</translation>
    </message>
    <message>
        <source>secret</source>
        <extracomment>ui/log/block.py</extracomment>
        <translation>暗骰</translation>
    </message>
    <message>
        <source>Round {round}</source>
        <extracomment>ui/log/export.py</extracomment>
        <translation>第 {round} 轮</translation>
    </message>
    <message>
        <source>Entry</source>
        <extracomment>ui/log/export.py</extracomment>
        <translation>序号</translation>
    </message>
    <message>
        <source>Game time</source>
        <extracomment>ui/log/export.py</extracomment>
        <translation>游戏时间</translation>
    </message>
    <message>
        <source>Round</source>
        <extracomment>ui/log/export.py</extracomment>
        <translation>轮次</translation>
    </message>
    <message>
        <source>What happened</source>
        <extracomment>ui/log/export.py</extracomment>
        <translation>事件</translation>
    </message>
    <message>
        <source>Export the log</source>
        <extracomment>ui/log/export.py</extracomment>
        <translation>导出日志</translation>
    </message>
    <message>
        <source>Web page</source>
        <extracomment>ui/log/export.py</extracomment>
        <translation>网页</translation>
    </message>
    <message>
        <source>HTML, to read in a browser or to print.</source>
        <extracomment>ui/log/export.py</extracomment>
        <translation>HTML，可在浏览器中阅读或打印。</translation>
    </message>
    <message>
        <source>Markdown</source>
        <extracomment>ui/log/export.py</extracomment>
        <translation>Markdown</translation>
    </message>
    <message>
        <source>For a wiki, a chat or your notes.</source>
        <extracomment>ui/log/export.py</extracomment>
        <translation>适合贴到 wiki、聊天或笔记里。</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <extracomment>ui/log/export.py</extracomment>
        <translation>表格</translation>
    </message>
    <message>
        <source>CSV, with a row for each line of the log.</source>
        <extracomment>ui/log/export.py</extracomment>
        <translation>CSV，每条日志占一行。</translation>
    </message>
    <message>
        <source>Include secret rolls</source>
        <extracomment>ui/log/export.py</extracomment>
        <translation>包含暗骰</translation>
    </message>
    <message>
        <source>Each is marked as secret.</source>
        <extracomment>ui/log/export.py</extracomment>
        <translation>每条都会标明是暗骰。</translation>
    </message>
    <message>
        <source>It is your own log: foes&apos; numbers, hidden combatants and your notes in the log are in it.</source>
        <extracomment>ui/log/export.py</extracomment>
        <translation>这是守秘人的日志，含有敌人的数值、隐藏的角色和你写在日志里的备注。</translation>
    </message>
    <message>
        <source>The log has nothing to export.</source>
        <extracomment>ui/log/export.py</extracomment>
        <translation>日志里没有可导出的内容。</translation>
    </message>
    <message>
        <source>“{file}” could not be written: {cause}</source>
        <extracomment>ui/log/export.py</extracomment>
        <translation>无法写入“{file}”：{cause}</translation>
    </message>
    <message>
        <source>The log is saved as “{file}”.</source>
        <extracomment>ui/log/export.py</extracomment>
        <translation>日志已保存为“{file}”。</translation>
    </message>
    <message>
        <source>Dice or a command</source>
        <extracomment>ui/log/line.py</extracomment>
        <translation>骰子或指令</translation>
    </message>
    <message>
        <source>1d6+2    .ra spot hidden    .sc 0/1d6    .st hp-3    CC&lt;=50</source>
        <extracomment>ui/log/line.py</extracomment>
        <translation>1d6+2    .ra 侦查    .sc 0/1d6    .st hp-3    CC&lt;=50</translation>
    </message>
    <message>
        <source>1d6+2 rolls dice; .rh 1d6 in secret.
.ra spot hidden checks a skill; .ra b listen with a bonus die; .rav STR @Ben is opposed.
.sc 0/1d6 checks Sanity; .st hp-3 wounds; .en improves; .note writes in the log.
It is for the selected character, unless you add @name or @all.
Tab completes, and Up brings back earlier lines.</source>
        <extracomment>ui/log/line.py</extracomment>
        <translation>1d6+2 掷骰；.rh 1d6 暗骰。
.ra 侦查：技能检定；.ra b 聆听：带奖励骰；.rav 力量 @本恩：对抗检定。
.sc 0/1d6 理智检定；.st hp-3 扣血；.en 成长；.note 写入日志。
默认用于所选角色，也可加上 @名字 或 @all。
Tab 补全，上方向键调出之前的输入。</translation>
    </message>
    <message>
        <source>Rolls</source>
        <extracomment>ui/log/sieve.py</extracomment>
        <translation>掷骰</translation>
    </message>
    <message>
        <source>R{round}</source>
        <extracomment>ui/log/telling.py</extracomment>
        <translation>R{round}</translation>
    </message>
    <message>
        <source>Secret: the players&apos; window does not show it.</source>
        <extracomment>ui/log/telling.py</extracomment>
        <translation>暗骰：不在玩家窗口中显示。</translation>
    </message>
    <message>
        <source>Tens {tens}, units {units}: {result}.</source>
        <extracomment>ui/log/telling.py</extracomment>
        <translation>十位 {tens}，个位 {units}：{result}。</translation>
    </message>
    <message>
        <source>Called out at the table: {result}.</source>
        <extracomment>ui/log/telling.py</extracomment>
        <translation>桌上报出的结果：{result}。</translation>
    </message>
    <message>
        <source>{skill} {value}: hard {hard}, extreme {extreme}.</source>
        <extracomment>ui/log/telling.py</extracomment>
        <translation>{skill} {value}：困难 {hard}，极难 {extreme}。</translation>
    </message>
    <message>
        <source>Value</source>
        <extracomment>ui/log/telling.py</extracomment>
        <translation>目标值</translation>
    </message>
    <message>
        <source>In all: {dice}.</source>
        <extracomment>ui/log/telling.py</extracomment>
        <translation>合计：{dice}。</translation>
    </message>
    <message>
        <source>{dice} shows {faces}: {total}.</source>
        <extracomment>ui/log/telling.py</extracomment>
        <translation>{dice} 掷出 {faces}：{total}。</translation>
    </message>
    <message>
        <source>Select all</source>
        <extracomment>ui/log/view.py</extracomment>
        <translation>全选</translation>
    </message>
    <message>
        <source>Nothing in the log matches.</source>
        <extracomment>ui/log/view.py</extracomment>
        <translation>日志中没有匹配的内容。</translation>
    </message>
    <message>
        <source>Every roll, and what came of it, is written here.</source>
        <extracomment>ui/log/view.py</extracomment>
        <translation>每次掷骰及其结果都会记在这里。</translation>
    </message>
    <message>
        <source>Up and Down go through the lines, Shift selects, and Ctrl+C copies.</source>
        <extracomment>ui/log/view.py</extracomment>
        <translation>上下键逐行浏览，Shift 选择，Ctrl+C 复制。</translation>
    </message>
    <message>
        <source>The stars are not yet right.</source>
        <extracomment>ui/players/stage.py</extracomment>
        <translation>群星尚未归位。</translation>
    </message>
    <message>
        <source>The investigators</source>
        <extracomment>ui/players/stage.py</extracomment>
        <translation>调查员</translation>
    </message>
    <message>
        <source>Next: {who}</source>
        <extracomment>ui/players/stage.py</extracomment>
        <translation>下一位：{who}</translation>
    </message>
    <message>
        <source>SAN {san}</source>
        <extracomment>ui/players/stage.py</extracomment>
        <translation>SAN {san}</translation>
    </message>
    <message>
        <source>HP {hp}/{most}</source>
        <extracomment>ui/players/stage.py</extracomment>
        <translation>HP {hp}/{most}</translation>
    </message>
    <message>
        <source>Players&apos; window (F11 for full screen)</source>
        <extracomment>ui/players/window.py</extracomment>
        <translation>玩家窗口（F11 全屏）</translation>
    </message>
    <message>
        <source>hurt</source>
        <extracomment>ui/players/words.py</extracomment>
        <translation>受伤</translation>
    </message>
    <message>
        <source>down</source>
        <extracomment>ui/players/words.py</extracomment>
        <translation>倒下</translation>
    </message>
    <message>
        <source>Defence</source>
        <extracomment>ui/desk/exchange.py</extracomment>
        <translation>防御</translation>
    </message>
    <message>
        <source>the sweep in metres</source>
        <extracomment>ui/i18n.py</extracomment>
        <translation>扫射间距（米）</translation>
    </message>
    <message>
        <source>Not wholly understood: it goes to the notes</source>
        <extracomment>ui/importing/report.py</extracomment>
        <translation>未能完全识别：将写入备注</translation>
    </message>
    <message>
        <source>Dive for cover</source>
        <extracomment>ui/players/words.py</extracomment>
        <translation>寻找掩护</translation>
    </message>
    <message>
        <source>Opposed check</source>
        <extracomment>ui/players/words.py</extracomment>
        <translation>对抗检定</translation>
    </message>
    <message>
        <source>The Keeper</source>
        <extracomment>ui/players/words.py</extracomment>
        <translation>守秘人</translation>
    </message>
    <message>
        <source>{who}, roll {skill}: {needs} or less halves the poison</source>
        <extracomment>ui/wording/asking.py</extracomment>
        <translation>{who}，请掷{skill}：≤{needs} 毒剂伤害减半</translation>
    </message>
    <message>
        <source>{who}, roll {skill}, though nothing beats a critical</source>
        <extracomment>ui/wording/asking.py</extracomment>
        <translation>{who}，请掷{skill}，不过对方的大成功无法胜过</translation>
    </message>
    <message>
        <source>{who}, roll {skill}: {needs} or less gets clear</source>
        <extracomment>ui/wording/asking.py</extracomment>
        <translation>{who}，请掷{skill}：≤{needs} 躲开</translation>
    </message>
    <message>
        <source>{who}, roll {skill}: {needs} or less wins</source>
        <extracomment>ui/wording/asking.py</extracomment>
        <translation>{who}，请掷{skill}：≤{needs} 获胜</translation>
    </message>
    <message>
        <source>Type the result (37), the tens dice and then the units (30 70 7), or the level (hard). Enter alone rolls.</source>
        <extracomment>ui/wording/asking.py</extracomment>
        <translation>输入结果（37）、十位骰和个位骰（30 70 7）或成功等级（困难）。直接回车则代掷。</translation>
    </message>
    <message>
        <source>Type the total (7), or each die (3 4). Enter alone rolls.</source>
        <extracomment>ui/wording/asking.py</extracomment>
        <translation>输入总和（7）或各骰点数（3 4）。直接回车则代掷。</translation>
    </message>
    <message>
        <source>It will be written on the sheet.</source>
        <extracomment>ui/wording/asking.py</extracomment>
        <translation>此数值会写入角色卡。</translation>
    </message>
    <message>
        <source>Pay {cost}</source>
        <extracomment>ui/wording/asking.py</extracomment>
        <translation>花 {cost} 点</translation>
    </message>
    <message>
        <source>{cost} for {level}</source>
        <extracomment>ui/wording/asking.py</extracomment>
        <translation>花 {cost} 点：{level}</translation>
    </message>
    <message>
        <source>{most}+{roll} impaling</source>
        <extracomment>ui/wording/bullets.py</extracomment>
        <translation>{most}+{roll} 贯穿</translation>
    </message>
    <message>
        <source>Bullets, {dice}: {each}.</source>
        <extracomment>ui/wording/bullets.py</extracomment>
        <translation>各发伤害（{dice}）：{each}。</translation>
    </message>
    <message>
        <source>Bullets: {each}.</source>
        <extracomment>ui/wording/bullets.py</extracomment>
        <translation>各发伤害：{each}。</translation>
    </message>
    <message>
        <source>{who} joins.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 加入。</translation>
    </message>
    <message>
        <source>{amount} characters are added.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>添加了 {amount} 个角色。</translation>
    </message>
    <message>
        <source>{who} is removed.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 被移除。</translation>
    </message>
    <message>
        <source>{who} is edited.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 的角色卡已修改。</translation>
    </message>
    <message>
        <source>{who} gets a newer sheet.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 的角色卡已更新。</translation>
    </message>
    <message>
        <source>{who}: {value} is set from {amount} to {total}.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who}：{value}由 {amount} 改为 {total}。</translation>
    </message>
    <message>
        <source>{who} is marked: {condition}.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 获得状态：{condition}。</translation>
    </message>
    <message>
        <source>{who} is no longer marked: {condition}.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 解除状态：{condition}。</translation>
    </message>
    <message>
        <source>{who} is given {value} {amount}.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 的{value}记为 {amount}。</translation>
    </message>
    <message>
        <source>The table&apos;s rules are changed.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>房规已修改。</translation>
    </message>
    <message>
        <source>The encounter&apos;s details are changed.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>遭遇信息已修改。</translation>
    </message>
    <message>
        <source>The clock is set.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>时间已设定。</translation>
    </message>
    <message>
        <source>Carried over from the last encounter: {amount}.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>从上一场遭遇带入 {amount} 人。</translation>
    </message>
    <message>
        <source>Note: {thing}</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>备注：{thing}</translation>
    </message>
    <message>
        <source>A roll.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>掷骰。</translation>
    </message>
    <message>
        <source>The fight starts.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>战斗开始。</translation>
    </message>
    <message>
        <source>The fight ends.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>战斗结束。</translation>
    </message>
    <message>
        <source>{who}&apos;s turn ends.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 的回合结束。</translation>
    </message>
    <message>
        <source>Round {amount} ends.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>第 {amount} 轮结束。</translation>
    </message>
    <message>
        <source>Round {amount} begins.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>第 {amount} 轮开始。</translation>
    </message>
    <message>
        <source>{who} waits.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 延后行动。</translation>
    </message>
    <message>
        <source>{who} acts now.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 立即行动。</translation>
    </message>
    <message>
        <source>{who} is moved to place {amount}.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 调到第 {amount} 位。</translation>
    </message>
    <message>
        <source>Out of turn.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>回合外行动。</translation>
    </message>
    <message>
        <source>{who} moves.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 移动。</translation>
    </message>
    <message>
        <source>{who} flees.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 逃离。</translation>
    </message>
    <message>
        <source>{who} attacks {whom} ({weapon}).</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 攻击 {whom}（{weapon}）。</translation>
    </message>
    <message>
        <source>{who} throws at {whom} ({weapon}).</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 向 {whom} 投掷{weapon}。</translation>
    </message>
    <message>
        <source>{who} tries a manoeuvre on {whom} ({goal}).</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 对 {whom} 使用战技（{goal}）。</translation>
    </message>
    <message>
        <source>{who} is taken unawares.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 猝不及防。</translation>
    </message>
    <message>
        <source>{who} is taken unawares: only a fumble misses.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 毫无防备：只有大失败才会落空。</translation>
    </message>
    <message>
        <source>A miss.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>未命中。</translation>
    </message>
    <message>
        <source>Both fail.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>双方都失败。</translation>
    </message>
    <message>
        <source>{who} gets clear.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 躲开了。</translation>
    </message>
    <message>
        <source>{who} strikes back ({weapon}).</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 反击命中（{weapon}）。</translation>
    </message>
    <message>
        <source>It lands on target.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>正中目标。</translation>
    </message>
    <message>
        <source>{who} succeeds against {whom}: {goal}.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 对 {whom} 的战技成功：{goal}。</translation>
    </message>
    <message>
        <source>{who} is free of the hold.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 摆脱了擒抱。</translation>
    </message>
    <message>
        <source>{who} picks the weapon up ({weapon}).</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 捡起{weapon}。</translation>
    </message>
    <message>
        <source>{who} readies the {weapon}.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 备好{weapon}。</translation>
    </message>
    <message>
        <source>{who} puts the gun away.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 收起枪。</translation>
    </message>
    <message>
        <source>{who} takes aim.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 开始瞄准。</translation>
    </message>
    <message>
        <source>{who} fires at {whom} ({weapon}).</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 向 {whom} 射击（{weapon}）。</translation>
    </message>
    <message>
        <source>{who} opens fire ({weapon}). Volleys: {amount}, bullets: {total}.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 开火（{weapon}）：{amount} 组弹幕，共 {total} 发。</translation>
    </message>
    <message>
        <source>{amount} of {total} hit {whom}.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{total} 发中有 {amount} 发命中 {whom}。</translation>
    </message>
    <message>
        <source>The volley at {whom} has no chance.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>射向 {whom} 的弹幕不可能命中。</translation>
    </message>
    <message>
        <source>{who} loses the next attack.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 失去下一次攻击。</translation>
    </message>
    <message>
        <source>The shot hits {whom} instead.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>子弹误中 {whom}。</translation>
    </message>
    <message>
        <source>A dud.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>哑弹。</translation>
    </message>
    <message>
        <source>The {weapon} jams. Rounds to clear it: {amount}.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{weapon}卡壳，排除需 {amount} 轮。</translation>
    </message>
    <message>
        <source>{who} works on the jammed {weapon}.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 动手排除{weapon}的卡壳。</translation>
    </message>
    <message>
        <source>The jam is cleared.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>卡壳已排除。</translation>
    </message>
    <message>
        <source>{who} reloads the {weapon}: {amount} in, {total} loaded.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 装填{weapon}：装入 {amount} 发，现有 {total} 发。</translation>
    </message>
    <message>
        <source>That takes {amount} rounds.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>耗时 {amount} 轮。</translation>
    </message>
    <message>
        <source>{who} starts to change the belt of the {weapon}.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 开始给{weapon}换弹链。</translation>
    </message>
    <message>
        <source>{who} is harmed.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 受到伤害。</translation>
    </message>
    <message>
        <source>Maximum damage: {amount}.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>最大伤害：{amount}。</translation>
    </message>
    <message>
        <source>It impales: {amount}, and a roll more.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>贯穿：{amount} 点，再加掷一次。</translation>
    </message>
    <message>
        <source>{who} takes {resistance}: {amount}.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 有抗性（{resistance}）：{amount}。</translation>
    </message>
    <message>
        <source>Armour stops {amount}.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>护甲挡下 {amount} 点。</translation>
    </message>
    <message>
        <source>{who} is unhurt.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 没有受伤。</translation>
    </message>
    <message>
        <source>{who} loses {amount} HP, and has {total}.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 损失 {amount} HP，剩余 {total}。</translation>
    </message>
    <message>
        <source>A major wound.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>造成重伤。</translation>
    </message>
    <message>
        <source>{who} falls unconscious.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 陷入昏迷。</translation>
    </message>
    <message>
        <source>{who} pays {amount} Luck to stay awake, and has {total}.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 花费 {amount} 幸运保持清醒，剩余 {total}。</translation>
    </message>
    <message>
        <source>{who} is dying.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 进入濒死。</translation>
    </message>
    <message>
        <source>{who} dies.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 死亡。</translation>
    </message>
    <message>
        <source>{who} holds on.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 撑住了。</translation>
    </message>
    <message>
        <source>{who} is stabilised.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 伤势稳定。</translation>
    </message>
    <message>
        <source>{who} is no longer stable.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 伤势再度恶化。</translation>
    </message>
    <message>
        <source>{who} is no longer dying.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 脱离濒死。</translation>
    </message>
    <message>
        <source>{who} wakes.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 苏醒。</translation>
    </message>
    <message>
        <source>{who} is healed.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 得到治疗。</translation>
    </message>
    <message>
        <source>{who} gains {amount} HP, and has {total}.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 恢复 {amount} HP，现为 {total}。</translation>
    </message>
    <message>
        <source>{who} gives {whom} First Aid.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 为 {whom} 急救。</translation>
    </message>
    <message>
        <source>{who} treats {whom} with Medicine, for an hour.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 用医学为 {whom} 治疗一小时。</translation>
    </message>
    <message>
        <source>{who} is no better.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 未见好转。</translation>
    </message>
    <message>
        <source>{who} falls {amount} feet onto {ground}.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 从 {amount} 英尺高处摔到{ground}上。</translation>
    </message>
    <message>
        <source>A blast.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>发生爆炸。</translation>
    </message>
    <message>
        <source>{who} takes {poison}.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 中毒（{poison}）。</translation>
    </message>
    <message>
        <source>{who} has no air ({medium}).</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 无法呼吸（{medium}）。</translation>
    </message>
    <message>
        <source>{who} chokes.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 窒息。</translation>
    </message>
    <message>
        <source>{who} breathes again.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 恢复呼吸。</translation>
    </message>
    <message>
        <source>{who} is marked: {thing}.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 获得状态：{thing}。</translation>
    </message>
    <message>
        <source>{thing} works on {who}.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 的“{thing}”生效。</translation>
    </message>
    <message>
        <source>{thing} ends for {who}.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 的“{thing}”结束。</translation>
    </message>
    <message>
        <source>Time passes: {duration}.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>时间过去了 {duration}。</translation>
    </message>
    <message>
        <source>The clock stops after {duration}: somebody is dying, round by round.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>时间在 {duration} 后暂停：有人濒死，须逐轮结算。</translation>
    </message>
    <message>
        <source>A week ends for {who}.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 休养满一周。</translation>
    </message>
    <message>
        <source>The major wound has healed.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>重伤已痊愈。</translation>
    </message>
    <message>
        <source>{who} is left with a lasting injury, for the backstory.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 留下后遗症，请写入背景故事。</translation>
    </message>
    <message>
        <source>In all, {who} goes from {amount} to {total} HP.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>合计：{who} 的 HP 由 {amount} 变为 {total}。</translation>
    </message>
    <message>
        <source>In all, {who} goes from {amount} to {total} MP.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>合计：{who} 的 MP 由 {amount} 变为 {total}。</translation>
    </message>
    <message>
        <source>{who} checks {value}.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 进行{value}检定。</translation>
    </message>
    <message>
        <source>{amount} characters check {value}.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{amount} 个角色进行{value}检定。</translation>
    </message>
    <message>
        <source>{who} pushes {value}.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 对{value}孤注一掷。</translation>
    </message>
    <message>
        <source>The push fails, and has a consequence.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>孤注一掷失败，须承担后果。</translation>
    </message>
    <message>
        <source>The consequence for {who}: {thing}</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 的后果：{thing}</translation>
    </message>
    <message>
        <source>{who} against {whom}.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 与 {whom} 对抗。</translation>
    </message>
    <message>
        <source>{who} wins.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 胜出。</translation>
    </message>
    <message>
        <source>{who} spends {amount} Luck, which makes it {total}.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 花费 {amount} 幸运，骰点变为 {total}。</translation>
    </message>
    <message>
        <source>Sanity check, {thing}.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>理智检定 {thing}。</translation>
    </message>
    <message>
        <source>{who} loses {amount} SAN, and has {total}.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 损失 {amount} SAN，剩余 {total}。</translation>
    </message>
    <message>
        <source>You may dictate one involuntary action by {who}.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>你可以指定 {who} 的一个失控举动。</translation>
    </message>
    <message>
        <source>{who} is insane for {amount} h.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 陷入疯狂，持续 {amount} 小时。</translation>
    </message>
    <message>
        <source>{who} shuts it out.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 未能理解所见之事。</translation>
    </message>
    <message>
        <source>{who} has lost a fifth in a day, and is indefinitely insane.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 一天内损失五分之一理智，陷入不定性疯狂。</translation>
    </message>
    <message>
        <source>{who} is permanently insane.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 陷入永久性疯狂。</translation>
    </message>
    <message>
        <source>{who}&apos;s temporary insanity ends.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 的临时疯狂结束。</translation>
    </message>
    <message>
        <source>{who} makes a reality check.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 进行真实鉴定。</translation>
    </message>
    <message>
        <source>{who} sees through the delusion.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 识破了幻觉。</translation>
    </message>
    <message>
        <source>The delusion deepens.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>幻觉加深了。</translation>
    </message>
    <message>
        <source>A Sanity award of {thing}.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>理智奖励 {thing}。</translation>
    </message>
    <message>
        <source>{who} gains {amount} SAN, and has {total}.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 恢复 {amount} SAN，现为 {total}。</translation>
    </message>
    <message>
        <source>{who} casts a spell for {amount} MP.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 消耗 {amount} MP 施法。</translation>
    </message>
    <message>
        <source>{amount} must come from HP.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>其中 {amount} 点从 HP 扣除。</translation>
    </message>
    <message>
        <source>Improvement.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>技能成长。</translation>
    </message>
    <message>
        <source>{who}&apos;s {value} gains {amount}, to {total}.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 的{value}成长 {amount} 点，现为 {total}。</translation>
    </message>
    <message>
        <source>{who}&apos;s {value} stays at {total}.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 的{value}仍为 {total}。</translation>
    </message>
    <message>
        <source>A roll for “{thing}”.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>为“{thing}”掷骰。</translation>
    </message>
    <message>
        <source>{who} casts {thing} for {amount} MP.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 消耗 {amount} MP 施放“{thing}”。</translation>
    </message>
    <message>
        <source>both fail</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>双方失败</translation>
    </message>
    <message>
        <source>sure hit</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>必中</translation>
    </message>
    <message>
        <source>dud</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>哑弹</translation>
    </message>
    <message>
        <source>jammed</source>
        <extracomment>ui/gunfire/wording.py</extracomment>
        <translation>卡壳</translation>
    </message>
    <message>
        <source>improved</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>成长</translation>
    </message>
    <message>
        <source>stabilised</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>伤势稳定</translation>
    </message>
    <message>
        <source>healed</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>已恢复</translation>
    </message>
    <message>
        <source>impale</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>贯穿</translation>
    </message>
    <message>
        <source>major wound</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>重伤</translation>
    </message>
    <message>
        <source>unconscious</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>昏迷</translation>
    </message>
    <message>
        <source>lasting injury</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>后遗症</translation>
    </message>
    <message>
        <source>temporarily insane</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>临时疯狂</translation>
    </message>
    <message>
        <source>indefinitely insane</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>不定性疯狂</translation>
    </message>
    <message>
        <source>permanently insane</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>永久性疯狂</translation>
    </message>
    <message>
        <source>dying</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>濒死</translation>
    </message>
    <message>
        <source>dead</source>
        <extracomment>ui/dialogs/topics.py</extracomment>
        <translation>死亡</translation>
    </message>
    <message>
        <source>{who} dives for cover, {roll}</source>
        <extracomment>ui/wording/story.py</extracomment>
        <translation>{who} 寻找掩护，{roll}</translation>
    </message>
    <message>
        <source>{who} defends, {roll}</source>
        <extracomment>ui/wording/story.py</extracomment>
        <translation>{who} 防御，{roll}</translation>
    </message>
    <message>
        <source>{who}, to stay awake, {roll}</source>
        <extracomment>ui/wording/story.py</extracomment>
        <translation>{who} 尝试保持清醒，{roll}</translation>
    </message>
    <message>
        <source>{who}, to stay alive, {roll}</source>
        <extracomment>ui/wording/story.py</extracomment>
        <translation>{who} 濒死检定，{roll}</translation>
    </message>
    <message>
        <source>{who}, without air, {roll}</source>
        <extracomment>ui/wording/story.py</extracomment>
        <translation>{who} 屏息，{roll}</translation>
    </message>
    <message>
        <source>{who}, to recover, {roll}</source>
        <extracomment>ui/wording/story.py</extracomment>
        <translation>{who} 恢复检定，{roll}</translation>
    </message>
    <message>
        <source>{who}, against the poison, {roll}</source>
        <extracomment>ui/wording/story.py</extracomment>
        <translation>{who} 抵抗毒剂，{roll}</translation>
    </message>
    <message>
        <source>{who}, to grasp it, {roll}</source>
        <extracomment>ui/wording/story.py</extracomment>
        <translation>{who} 能否理解，{roll}</translation>
    </message>
    <message>
        <source>Damage</source>
        <extracomment>ui/campaign/drawing.py</extracomment>
        <translation>伤害</translation>
    </message>
    <message>
        <source>Healing</source>
        <extracomment>ui/wording/story.py</extracomment>
        <translation>治疗</translation>
    </message>
    <message>
        <source>Rounds of work</source>
        <extracomment>ui/wording/story.py</extracomment>
        <translation>所需轮数</translation>
    </message>
    <message>
        <source>Sanity loss</source>
        <extracomment>ui/desk/sanity.py</extracomment>
        <translation>理智损失</translation>
    </message>
    <message>
        <source>Hours of insanity</source>
        <extracomment>ui/wording/story.py</extracomment>
        <translation>疯狂小时数</translation>
    </message>
    <message>
        <source>Improvement</source>
        <extracomment>ui/desk/improvement.py</extracomment>
        <translation>技能成长</translation>
    </message>
    <message>
        <source>Gain</source>
        <extracomment>ui/wording/story.py</extracomment>
        <translation>成长值</translation>
    </message>
    <message>
        <source>Roll-off</source>
        <extracomment>ui/wording/story.py</extracomment>
        <translation>平手重掷</translation>
    </message>
    <message>
        <source>{who}, {roll}</source>
        <extracomment>ui/wording/story.py</extracomment>
        <translation>{who}，{roll}</translation>
    </message>
    <message>
        <source>tens {tens}, units {units}</source>
        <extracomment>ui/wording/story.py</extracomment>
        <translation>十位 {tens}，个位 {units}</translation>
    </message>
    <message>
        <source>{skill}: {result}, needing {needs} ({details}).</source>
        <extracomment>ui/wording/story.py</extracomment>
        <translation>{skill}：{result}/{needs}（{details}）。</translation>
    </message>
    <message>
        <source>{skill}: {result}, needing {needs}.</source>
        <extracomment>ui/wording/story.py</extracomment>
        <translation>{skill}：{result}/{needs}。</translation>
    </message>
    <message>
        <source>{dice}: {total}.</source>
        <extracomment>ui/wording/story.py</extracomment>
        <translation>{dice}：{total}。</translation>
    </message>
    <message>
        <source>{dice}: {total} ({faces}).</source>
        <extracomment>ui/wording/story.py</extracomment>
        <translation>{dice}：{total}（{faces}）。</translation>
    </message>
    <message>
        <source>Luck spent</source>
        <extracomment>ui/wording/story.py</extracomment>
        <translation>已花幸运</translation>
    </message>
    <message>
        <source>Investigator</source>
        <extracomment>ui/campaign/hand_back.py</extracomment>
        <translation>调查员</translation>
    </message>
    <message>
        <source>Ally</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>友方</translation>
    </message>
    <message>
        <source>Foe</source>
        <extracomment>ui/editors/quick_foe.py</extracomment>
        <translation>敌人</translation>
    </message>
    <message>
        <source>{who} is {yards} ({metres}) from it.</source>
        <extracomment>ui/wording/notes.py</extracomment>
        <translation>{who} 距爆炸点 {yards}（{metres}）。</translation>
    </message>
    <message>
        <source>{loaded} of {capacity} loaded</source>
        <extracomment>ui/wording/sheets.py</extracomment>
        <translation>装弹 {loaded}/{capacity}</translation>
    </message>
    <message>
        <source>{shots} a round</source>
        <extracomment>ui/wording/sheets.py</extracomment>
        <translation>每轮 {shots} 发</translation>
    </message>
    <message>
        <source>automatic fire</source>
        <extracomment>ui/wording/sheets.py</extracomment>
        <translation>全自动</translation>
    </message>
    <message>
        <source>malfunction {roll}</source>
        <extracomment>ui/wording/sheets.py</extracomment>
        <translation>故障值 {roll}</translation>
    </message>
    <message>
        <source>fumble</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>大失败</translation>
    </message>
    <message>
        <source>failure</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>失败</translation>
    </message>
    <message>
        <source>success</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>成功</translation>
    </message>
    <message>
        <source>hard success</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>困难成功</translation>
    </message>
    <message>
        <source>extreme success</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>极难成功</translation>
    </message>
    <message>
        <source>critical success</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>大成功</translation>
    </message>
    <message>
        <source>regular</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>普通</translation>
    </message>
    <message>
        <source>Roll the value or less.</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>骰点不高于数值。</translation>
    </message>
    <message>
        <source>hard</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>困难</translation>
    </message>
    <message>
        <source>Roll half the value or less.</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>骰点不高于数值的一半。</translation>
    </message>
    <message>
        <source>extreme</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>极难</translation>
    </message>
    <message>
        <source>Roll a fifth of the value or less.</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>骰点不高于数值的五分之一。</translation>
    </message>
    <message>
        <source>critical</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>大成功</translation>
    </message>
    <message>
        <source>Only 01 will do.</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>只有 01 才算成功。</translation>
    </message>
    <message>
        <source>Stays in the list, and is passed over.</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>留在列表中，但跳过其回合。</translation>
    </message>
    <message>
        <source>At 0 HP with a major wound. One failed CON check is death; First Aid stabilises.</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>HP 为 0 且带有重伤。体质检定失败一次即死亡；急救可稳定伤势。</translation>
    </message>
    <message>
        <source>Holds 1 HP for now. A failed CON check or any damage takes it away; Medicine ends the dying.</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>暂时保有 1 HP，体质检定失败或受到任何伤害就会失去；医学可使其脱离濒死。</translation>
    </message>
    <message>
        <source>No turn and no defence. Any healing wakes them, unless they are dying.</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>不能行动，也不能防御。只要不在濒死，得到任何治疗即可苏醒。</translation>
    </message>
    <message>
        <source>One hit took half their maximum HP or more. At 0 HP they are dying, and they heal by the week.</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>单次伤害达到 HP 上限的一半。HP 降至 0 时进入濒死，且只能按周恢复。</translation>
    </message>
    <message>
        <source>no air</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>窒息</translation>
    </message>
    <message>
        <source>CON at each round&apos;s end; after one failure, damage every round. Death at 0 HP.</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>每轮结束时体质检定；失败一次后每轮受伤害。HP 降至 0 即死亡。</translation>
    </message>
    <message>
        <source>fled</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>已逃离</translation>
    </message>
    <message>
        <source>Out of the fight, and passed over.</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>已脱离战斗，跳过其回合。</translation>
    </message>
    <message>
        <source>SAN has reached 0.</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>SAN 已降至 0。</translation>
    </message>
    <message>
        <source>Lost a fifth of their SAN in one day. It lasts until you end it.</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>一天内损失了五分之一的 SAN。持续到你手动解除。</translation>
    </message>
    <message>
        <source>Lost 5 SAN or more at once, and understood why. The clock ends it.</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>一次损失 5 点或以上 SAN，且理解了真相。时间到了自动结束。</translation>
    </message>
    <message>
        <source>held</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>被擒抱</translation>
    </message>
    <message>
        <source>Cannot move, flee or dive until let go, broken free, or the holder takes a major wound.</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>不能移动、逃离或寻找掩护，直到被放开、挣脱，或擒抱者受到重伤。</translation>
    </message>
    <message>
        <source>dived: no attack</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>找掩护：不能攻击</translation>
    </message>
    <message>
        <source>Diving for cover costs all the attacks of the next turn.</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>寻找掩护会失去下一回合的全部攻击。</translation>
    </message>
    <message>
        <source>The gun needs some rounds of work, then a Mechanical Repair or Firearms check.</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>须花几轮处理，再通过机械维修或枪械检定。</translation>
    </message>
    <message>
        <source>disarmed</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>被缴械</translation>
    </message>
    <message>
        <source>Cannot use that weapon until they spend an action to pick it up.</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>须花一次行动捡起，才能再用该武器。</translation>
    </message>
    <message>
        <source>disadvantaged</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>劣势</translation>
    </message>
    <message>
        <source>Attacks on them have a bonus die until the end of the next round.</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>对其的攻击获得一个奖励骰，持续到下轮结束。</translation>
    </message>
    <message>
        <source>gun ready +50</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>备枪 +50</translation>
    </message>
    <message>
        <source>A readied firearm acts at DEX+50.</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>备好枪械后，按敏捷+50 行动。</translation>
    </message>
    <message>
        <source>aiming</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>瞄准中</translation>
    </message>
    <message>
        <source>A bonus die on the first shot. Moving or taking damage spoils it.</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>第一枪获得一个奖励骰。移动或受伤则失效。</translation>
    </message>
    <message>
        <source>prone</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>倒地</translation>
    </message>
    <message>
        <source>On the ground until they move. What that does is your call.</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>移动前一直倒在地上，具体影响由你裁定。</translation>
    </message>
    <message>
        <source>A recovery check was fumbled. It belongs in their backstory.</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>恢复检定大失败所致，应写入背景故事。</translation>
    </message>
    <message>
        <source>Keeper&apos;s call</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>守秘人裁定</translation>
    </message>
    <message>
        <source>Dice that you added yourself.</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>你手动添加的奖惩骰。</translation>
    </message>
    <message>
        <source>outnumbered</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>寡不敌众</translation>
    </message>
    <message>
        <source>The target has already defended as often this round as it has attacks.</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>目标本轮的防御次数已达到其攻击次数。</translation>
    </message>
    <message>
        <source>surprise</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>突袭</translation>
    </message>
    <message>
        <source>The target did not see it coming.</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>目标毫无防备。</translation>
    </message>
    <message>
        <source>target disadvantaged</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>目标处于劣势</translation>
    </message>
    <message>
        <source>A manoeuvre has left the target open.</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>战技使目标露出了破绽。</translation>
    </message>
    <message>
        <source>smaller Build</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>体格较小</translation>
    </message>
    <message>
        <source>A penalty die for each point of Build below the target&apos;s. Three is too many.</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>体格每比目标低 1 点，获得一个惩罚骰。低 3 点则无法使用。</translation>
    </message>
    <message>
        <source>aimed</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>已瞄准</translation>
    </message>
    <message>
        <source>A round spent aiming helps the first shot.</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>花一轮瞄准，第一枪更易命中。</translation>
    </message>
    <message>
        <source>point-blank</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>抵近射击</translation>
    </message>
    <message>
        <source>The target is nearer than a fifth of the shooter&apos;s DEX, in feet.</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>目标距离（英尺）小于射手敏捷的五分之一。</translation>
    </message>
    <message>
        <source>large target</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>大型目标</translation>
    </message>
    <message>
        <source>The target&apos;s Build is 4 or more.</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>目标体格为 4 或以上。</translation>
    </message>
    <message>
        <source>mounted bipod</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>架设两脚架</translation>
    </message>
    <message>
        <source>A bipod on a building or a vehicle steadies the gun, and doubles its range.</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>把两脚架架在建筑或载具上，枪身更稳，射程翻倍。</translation>
    </message>
    <message>
        <source>cover or poor light</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>遮蔽或光线昏暗</translation>
    </message>
    <message>
        <source>Half the target or more is hidden, or it is hard to see.</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>目标至少一半被遮住，或难以看清。</translation>
    </message>
    <message>
        <source>dived for cover</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>已找到掩护</translation>
    </message>
    <message>
        <source>The target passed Dodge. Pass or fail, it loses its next attack.</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>目标闪避成功。无论成败，目标都失去下一次攻击。</translation>
    </message>
    <message>
        <source>running target</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>目标全速移动</translation>
    </message>
    <message>
        <source>The target is at full speed, with MOV 8 or more.</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>目标正全速移动，且 MOV 为 8 或以上。</translation>
    </message>
    <message>
        <source>small target</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>小型目标</translation>
    </message>
    <message>
        <source>The target&apos;s Build is −2 or less.</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>目标体格为 −2 或以下。</translation>
    </message>
    <message>
        <source>into a melee</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>射入混战</translation>
    </message>
    <message>
        <source>On a fumble, the shot hits the ally in that melee who has the least Luck.</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>大失败时，误伤混战中幸运最低的友方。</translation>
    </message>
    <message>
        <source>load and fire</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>装填即射</translation>
    </message>
    <message>
        <source>One cartridge is loaded and fired in the same round.</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>同一轮内装入一发子弹并射出。</translation>
    </message>
    <message>
        <source>several shots</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>多次射击</translation>
    </message>
    <message>
        <source>With two or more shots in a round, every one has a penalty die.</source>
        <extracomment>ui/gunfire/wording.py</extracomment>
        <translation>一轮射击两次或以上时，每一枪都有一个惩罚骰。</translation>
    </message>
    <message>
        <source>recoil</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>后坐力</translation>
    </message>
    <message>
        <source>Each volley adds a penalty die. Each beyond two raises the difficulty instead.</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>每多一组弹幕加一个惩罚骰；超过两个后，改为每组提高一级难度。</translation>
    </message>
    <message>
        <source>good rest</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>充分休息</translation>
    </message>
    <message>
        <source>The week was spent resting in comfort.</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>这一周都在舒适的环境中休养。</translation>
    </message>
    <message>
        <source>good care</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>妥善看护</translation>
    </message>
    <message>
        <source>The carer passed Medicine.</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>看护者的医学检定成功。</translation>
    </message>
    <message>
        <source>bad conditions</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>环境恶劣</translation>
    </message>
    <message>
        <source>Poor rest, or the carer fumbled.</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>休息不佳，或看护者大失败。</translation>
    </message>
    <message>
        <source>Knock down</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>击倒</translation>
    </message>
    <message>
        <source>Leaves the target prone until it moves.</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>目标倒地，直到其移动。</translation>
    </message>
    <message>
        <source>Hold</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>擒抱</translation>
    </message>
    <message>
        <source>The target cannot move, flee or dive until it is free.</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>目标脱身前不能移动、逃离或寻找掩护。</translation>
    </message>
    <message>
        <source>Disarm</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>缴械</translation>
    </message>
    <message>
        <source>The target must spend an action to pick the weapon up.</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>目标须花一次行动捡起武器。</translation>
    </message>
    <message>
        <source>Shove</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>推撞</translation>
    </message>
    <message>
        <source>The log notes it; where the target ends up is your call.</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>只记入日志，目标被推到哪里由你裁定。</translation>
    </message>
    <message>
        <source>Disadvantage</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>制造劣势</translation>
    </message>
    <message>
        <source>Knock out</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>击晕</translation>
    </message>
    <message>
        <source>The target loses 1 HP and falls unconscious.</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>目标损失 1 HP 并昏迷。</translation>
    </message>
    <message>
        <source>Break free</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>挣脱</translation>
    </message>
    <message>
        <source>Ends the hold.</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>摆脱擒抱。</translation>
    </message>
    <message>
        <source>half damage</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>伤害减半</translation>
    </message>
    <message>
        <source>minimum damage</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>最小伤害</translation>
    </message>
    <message>
        <source>no damage</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>免疫伤害</translation>
    </message>
    <message>
        <source>firearms</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>枪械</translation>
    </message>
    <message>
        <source>impaling weapons</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>贯穿武器</translation>
    </message>
    <message>
        <source>anything mundane</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>非魔法攻击</translation>
    </message>
    <message>
        <source>soft ground</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>松软地面</translation>
    </message>
    <message>
        <source>grass</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>草地</translation>
    </message>
    <message>
        <source>concrete</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>水泥地</translation>
    </message>
    <message>
        <source>mild poison</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>弱效毒剂</translation>
    </message>
    <message>
        <source>strong poison</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>强效毒剂</translation>
    </message>
    <message>
        <source>lethal poison</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>致命毒剂</translation>
    </message>
    <message>
        <source>smoke</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>浓烟</translation>
    </message>
    <message>
        <source>water</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>水中</translation>
    </message>
    <message>
        <source>vacuum</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>真空</translation>
    </message>
    <message>
        <source>minor</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>轻微</translation>
    </message>
    <message>
        <source>a punch, weak acid, a thrown stone, smoke</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>拳击、弱酸、投石、浓烟</translation>
    </message>
    <message>
        <source>moderate</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>中度</translation>
    </message>
    <message>
        <source>a club, strong acid, an arrow, a torch, drowning, vacuum</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>棍棒、强酸、箭矢、火把、溺水、真空</translation>
    </message>
    <message>
        <source>severe</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>严重</translation>
    </message>
    <message>
        <source>a flamethrower, a burning room</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>火焰喷射器、着火的房间</translation>
    </message>
    <message>
        <source>deadly</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>致命</translation>
    </message>
    <message>
        <source>a car at 30 mph</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>时速 30 英里的汽车</translation>
    </message>
    <message>
        <source>terminal</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>毁灭</translation>
    </message>
    <message>
        <source>a speeding car</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>飞驰的汽车</translation>
    </message>
    <message>
        <source>splat</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>粉身碎骨</translation>
    </message>
    <message>
        <source>a head-on crash, a train</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>迎头相撞、火车</translation>
    </message>
    <message>
        <source>HP</source>
        <extracomment>ui/campaign/card.py</extracomment>
        <translation>HP</translation>
    </message>
    <message>
        <source>maximum HP</source>
        <extracomment>ui/i18n.py</extracomment>
        <translation>HP 上限</translation>
    </message>
    <message>
        <source>MP</source>
        <extracomment>ui/campaign/card.py</extracomment>
        <translation>MP</translation>
    </message>
    <message>
        <source>SAN</source>
        <extracomment>ui/campaign/card.py</extracomment>
        <translation>SAN</translation>
    </message>
    <message>
        <source>Mon</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>周一</translation>
    </message>
    <message>
        <source>Tue</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>周二</translation>
    </message>
    <message>
        <source>Wed</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>周三</translation>
    </message>
    <message>
        <source>Thu</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>周四</translation>
    </message>
    <message>
        <source>Fri</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>周五</translation>
    </message>
    <message>
        <source>Sat</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>周六</translation>
    </message>
    <message>
        <source>Sun</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>周日</translation>
    </message>
    <message>
        <source>A condition of your own.</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>自定义状态。</translation>
    </message>
    <message>
        <source>two penalty dice</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>两个惩罚骰</translation>
    </message>
    <message>
        <source>one penalty die</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>一个惩罚骰</translation>
    </message>
    <message>
        <source>no extra dice</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>无奖惩骰</translation>
    </message>
    <message>
        <source>one bonus die</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>一个奖励骰</translation>
    </message>
    <message>
        <source>two bonus dice</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>两个奖励骰</translation>
    </message>
    <message>
        <source>{amount} m</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>{amount} 米</translation>
    </message>
    <message>
        <source>{amount} yd</source>
        <extracomment>ui/wording/sheets.py</extracomment>
        <translation>{amount} 码</translation>
    </message>
    <message>
        <source>{weekday} {day} {month_name} {year}, {time}</source>
        <extracomment>ui/wording/terms.py</extracomment>
        <translation>{year}年{month}月{day}日 {weekday} {time}</translation>
    </message>
</context>
</TS>
