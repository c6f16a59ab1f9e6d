import type { VNode } from 'preact';
import { DRAW_MODE_NAMES, DRAW_MODES, type DrawMode } from '../../../games/patience/variant.ts';
import type { ThirteenOutSetup } from '../../../games/thirteen-out/game.ts';
import { RULE_SETS } from '../../../games/thirteen-out/rule-sets.ts';
import { TableOptionFields, TableSwitch, WinnableSwitch } from '../../card-table/ui/table-options.tsx';
import { ChoiceField, fieldsOf } from '../../ui/forms/fields.tsx';
import { BackPicker } from './back-picker.tsx';
import { allSettings, change, changeAll, RULE_SET_NAMES, settings } from '../state/settings.ts';
import { readThirteenOutIni, writeThirteenOutIni } from '../../../games/thirteen-out/ini.ts';
import { IniFile } from '../../ui/forms/ini-file.tsx';

const DRAW_NOTES: Readonly<Record<DrawMode, string>> = {
  straight3: 'Three cards turn over together, so the third one shows.',
  reverse3: 'Three cards are dealt, and the first one shows.',
  draw1: 'One card at a time.',
};

const LATER = ' This starts with the next deal.';

/** Those that apply whoever deals. */
export function HandlingOptions(): VNode {
  const field = fieldsOf(settings.value, change);
  return (
    <>
      <ChoiceField
        label="Dragging"
        {...field('drag')}
        choices={[
          ['full', 'Full card'],
          ['outline', 'Outline'],
        ]}
      />
      <BackPicker />
      <TableSwitch option="flipsReserve" label="Turn up the 13 Out pile for me" />
      <TableOptionFields />
    </>
  );
}

export function Options({ inPlay }: { readonly inPlay: ThirteenOutSetup }): VNode {
  const { draw, rules } = settings.value;
  const field = fieldsOf(settings.value, change);
  return (
    <>
      <ChoiceField
        label="Draw"
        note={`${DRAW_NOTES[draw]}${inPlay.draw === draw ? '' : LATER}`}
        {...field('draw')}
        choices={DRAW_MODES.map((mode) => [mode, DRAW_MODE_NAMES[mode]])}
      />
      <ChoiceField
        label="Rules"
        note={`Canfield is the textbook game: the pile lies face up, and refills an empty column.${inPlay.rules === rules ? '' : LATER}`}
        {...field('rules')}
        choices={RULE_SETS.map((each) => [each, RULE_SET_NAMES[each]])}
      />
      <HandlingOptions />
      <WinnableSwitch />
      <IniFile
        name="13OUT.INI"
        write={() => writeThirteenOutIni(allSettings())}
        read={readThirteenOutIni}
        onLoad={(values) => changeAll({ ...allSettings(), ...values })}
      />
    </>
  );
}
