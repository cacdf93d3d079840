<script setup lang="ts">
import { computed } from 'vue'
import { everybodyIn } from '@shared/seating/lineup'
import AfterStep from '@renderer/features/agenda/AfterStep.vue'
import { useRunningOrder } from '@renderer/features/agenda/running-order'
import { useGroups } from '@renderer/features/groups/groups'
import { useNewMatch } from '@renderer/features/matches/new-match'
import { heatOf } from '@renderer/features/score-sheet/line-up'
import AfterHeat from '@renderer/features/tournament/running/AfterHeat.vue'
import { allowed } from '@renderer/link/allowed'
import { send } from '@renderer/link/commands'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import MoveOn from './MoveOn.vue'

/** The next match at this table: who plays, and the options with the roles moved on. */
const props = defineProps<{ game: string; players: string[]; options: unknown }>()
const room = useRoom()
const next = useNewMatch()
const order = useRunningOrder()

/** Unless a correction has given its heat to others, who have played it. */
const heat = computed(() => {
  const sitting = room.table?.sitting
  const own = sitting && heatOf(room.tournaments, sitting)
  return own && [null, sitting.matchId].includes(own.resultId) ? own : null
})
const tournament = computed(() => room.tournaments[room.table?.sitting?.heat?.tournamentId ?? ''])
const lineup = computed(() => room.match?.lineup)
const everybody = computed(() => (lineup.value ? everybodyIn(lineup.value) : props.players))

function playAgain(): void {
  const { game, players } = props
  const options = { ...(props.options as object) }
  const { match, table } = room
  if (!match) return
  if (match.lineup) void send('groups.again', { matchId: match.id, seats: players, options })
  else void send('match.start', { game, players, options, deckOf: match.id, tableId: table?.id })
}

function drawNewTeams(): void {
  const options = { ...(props.options as object) }
  void useGroups().split({ game: props.game, players: everybody.value, options })
}

function keepTable(): void {
  next.seatTable([...everybody.value], props.game)
  next.options = props.options
}
</script>

<template>
  <AfterHeat v-if="tournament && heat" :view="tournament" :heat="heat" />
  <AfterStep v-else-if="order.underWay && !order.playing" @again="playAgain" />
  <template v-else>
    <!-- None is on Space: one press too many must not wipe the winner off the screen. -->
    <KeyButton
      hotkey="A"
      primary
      large
      :detail="`Same ${lineup ? 'teams' : 'table'}, roles move on`"
      @press="playAgain"
    >
      Play again
    </KeyButton>
    <KeyButton v-if="lineup && allowed('groups.draw')" hotkey="T" @press="drawNewTeams"
      >Again in new teams</KeyButton
    >
    <MoveOn @leaving="keepTable" />
  </template>
</template>
