<script setup lang="ts">
import { computed } from 'vue'
import { isGameId } from '@shared/games/registry'
import type { CommandType, Fields } from '@shared/protocol/commands'
import type { SittingView, VenueTable } from '@shared/protocol/tables'
import { openTools } from '@renderer/features/referee-tools/tools'
import { useReports } from '@renderer/features/reports/reports'
import { useRulings } from '@renderer/features/rulings/rulings'
import { send } from '@renderer/link/commands'
import { allowed } from '@renderer/link/allowed'
import { useRoom } from '@renderer/link/room'
import { useNavigation } from '@renderer/table/navigation'
import { vFocus } from '@renderer/ui/focus'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { numberKey } from '@renderer/ui/keys'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { isolated } from '@renderer/ui/wording'
import { useTonight } from '../tonight'
import { faceOf } from './card-face'
import { chooseAnotherGame, deal, namesAt } from './table-actions'
import { useTableState } from './table-state'

const props = defineProps<{ table: VenueTable }>()
const room = useRoom()
const navigation = useNavigation()
const tonight = useTonight()
const reporting = useReports()

const sitting = computed(() => props.table.sitting)
const state = useTableState(() => sitting.value)
const face = computed(() => state.value && faceOf(state.value))
const title = computed(() =>
  [isolated(props.table.name), face.value?.game].filter(Boolean).join(': '),
)
const inPlay = computed(() => sitting.value?.finished === false)
const free = computed(() => room.tables.tables.filter((each) => !each.sitting && !each.closed))
const newTableId = computed(() => {
  const gap = room.tables.tables.findIndex(({ id }, index) => id !== index + 1)
  return (gap < 0 ? room.tables.tables.length : gap) + 1
})

async function act<Type extends CommandType>(type: Type, fields: Fields<Type>): Promise<void> {
  if ((await send(type, fields)) !== undefined) tonight.closeDialog()
}

function playAgain(last: SittingView): Promise<void> {
  return act('sitting.open', { tableId: last.tableId, game: last.game, players: namesAt(last) })
}

function referee({ id }: SittingView): void {
  tonight.closeDialog()
  openTools(id)
}

function giveRuling(): void {
  tonight.closeDialog()
  useRulings().openAt(props.table.id)
}

function seeReports(): void {
  tonight.closeDialog()
  reporting.openList()
}
</script>

<template>
  <ModalDialog :title="title" @close="tonight.closeDialog">
    <!-- With the focus on a button, a second Enter would press it. -->
    <div v-focus class="stack" tabindex="-1">
      <p v-if="sitting?.finished" class="prompt">{{ face?.note }}</p>
      <KeyButton v-if="!sitting" hotkey="N" primary @press="tonight.openTable(table.id)">
        Start a game
      </KeyButton>
      <KeyButton
        v-else-if="sitting.matchId"
        hotkey="R"
        primary
        @press="navigation.goToTable(table.id)"
      >
        {{ inPlay ? 'Referee' : 'See the scores, or play again' }}
      </KeyButton>
      <template v-else>
        <KeyButton v-if="state?.report" hotkey="I" @press="seeReports">
          Correct or reject its report
        </KeyButton>
        <KeyButton v-if="!inPlay" hotkey="A" primary @press="playAgain(sitting)">
          Play again
        </KeyButton>
        <template v-else>
          <KeyButton hotkey="S" primary @press="tonight.enterResult(sitting)">Scores</KeyButton>
          <KeyButton
            v-if="!sitting.heat || isGameId(sitting.game ?? '')"
            hotkey="D"
            @press="deal(sitting)"
          >
            {{ sitting.heat ? 'Deal the heat' : 'Deal one of our games' }}
          </KeyButton>
        </template>
      </template>

      <template v-if="sitting">
        <KeyButton
          hotkey="T"
          :detail="sitting.matchId ? 'Extra time' : 'Extra time, a coin, a random player or a vote'"
          @press="referee(sitting)"
          >Referee’s tools</KeyButton
        >
        <KeyButton hotkey="L" @press="giveRuling">Give a ruling</KeyButton>
        <KeyButton v-if="!sitting.heat" hotkey="N" @press="chooseAnotherGame(sitting)">
          {{ inPlay ? 'Change the game' : 'Another game' }}
        </KeyButton>
        <KeyButton
          v-if="sitting.matchId || !sitting.heat"
          hotkey="F"
          :detail="
            inPlay ? `The ${sitting.matchId ? 'match is set aside' : 'result is to come'}` : ''
          "
          @press="act('sitting.end', { sittingId: sitting.id })"
        >
          Free the table
        </KeyButton>
        <KeyButton
          v-if="inPlay && !sitting.matchId && !sitting.heat"
          hotkey="X"
          @press="act('sitting.end', { sittingId: sitting.id, noResult: true })"
        >
          Free it, with no result
        </KeyButton>
        <KeyButton
          v-if="!inPlay && !sitting.matchId"
          hotkey="S"
          :detail="state?.sheet && 'Some are not saved yet'"
          @press="tonight.enterResult(sitting)"
        >
          Scores of a further game
        </KeyButton>
      </template>
      <KeyButton
        v-if="!inPlay && allowed('venue.change-table')"
        hotkey="C"
        @press="act('venue.change-table', { tableId: table.id, closed: true })"
      >
        Close it for the evening
      </KeyButton>
    </div>

    <template v-if="sitting">
      <h3 class="eyebrow">Move them to</h3>
      <div class="targets row">
        <KeyButton
          v-for="{ id, name } in free"
          :key="id"
          :hotkey="numberKey(id)"
          @press="act('sitting.move', { sittingId: sitting.id, tableId: id })"
        >
          <bdi>{{ name }}</bdi>
        </KeyButton>
        <KeyButton
          hotkey="M"
          @press="act('sitting.move', { sittingId: sitting.id, tableId: newTableId })"
        >
          A new table
        </KeyButton>
      </div>
    </template>
  </ModalDialog>
</template>

<style scoped>
.targets {
  flex-wrap: wrap;
}
</style>
