<script setup lang="ts">
import { computed } from 'vue'
import type { Seat } from '@shared/base/seats'
import type { VotingView } from '@shared/games/call-me/view'
import { undoFirst } from '@renderer/table/moves'
import NextButton from '@renderer/table/panel/NextButton.vue'
import PanelBody from '@renderer/table/panel/PanelBody.vue'
import { useDraft } from '@renderer/link/draft'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { namer } from '@renderer/ui/wording'
import { roundKey, type CallMeMatch } from '../match'
import { play } from './referee'
import SeatButtons from './SeatButtons.vue'

const props = defineProps<{ match: CallMeMatch; phase: VotingView }>()

/** The voters are asked in turn. Null is no vote. */
const cast = useDraft<{ seat: Seat; dealer: Seat | null }[]>(
  () => `votes ${roundKey(props.match)} ${props.phase.voters.join()}`,
  () => [],
)
const voter = computed(() => props.phase.voters[cast.value.length])
const nameOf = computed(() => namer(props.match.names))

undoFirst({ any: () => cast.value.length > 0, takeBack: () => cast.value.pop() })

function finish(): void {
  const votes = props.match.view.players.map(
    ({ seat }) => cast.value.find((vote) => vote.seat === seat)?.dealer ?? null,
  )
  void play({ type: 'best-dealer', votes })
}
</script>

<template>
  <PanelBody>
    <template v-if="voter !== undefined">
      <h2 class="prompt">Who does {{ nameOf(voter) }} think dealt best?</h2>
      <SeatButtons
        :match="match"
        :seats="phase.dealers.filter((seat) => seat !== voter && match.view.players[seat]?.number)"
        primary
        @pick="cast.push({ seat: voter, dealer: $event })"
      />
      <KeyButton hotkey="0" @press="cast.push({ seat: voter, dealer: null })">No vote</KeyButton>
    </template>
    <h2 v-else class="prompt">All the votes are in</h2>

    <ul class="hint">
      <li v-for="{ seat, dealer } in cast" :key="seat">
        {{ nameOf(seat) }}: {{ dealer === null ? 'no vote' : nameOf(dealer) }}
      </li>
    </ul>
    <p v-if="cast.length > 0" class="hint">Undo takes the last vote back.</p>

    <template #next>
      <NextButton v-if="voter === undefined" @step="finish">Show the winner</NextButton>
    </template>
  </PanelBody>
</template>
