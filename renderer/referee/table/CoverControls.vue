<script setup lang="ts">
import { computed } from 'vue'
import type { Cover } from '@shared/protocol/tables'
import TeamsControls from '@renderer/features/groups/TeamsControls.vue'
import { SCREEN_PARTS } from '@renderer/games/screens'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { useKeys } from '@renderer/ui/keys'
import { coverTable } from '@renderer/table/table-commands'
import NextButton from '@renderer/table/panel/NextButton.vue'
import PanelBody from '@renderer/table/panel/PanelBody.vue'
import { playDemonstration } from '../covers'
import DemonstrationControls from './DemonstrationControls.vue'

const room = useRoom()
const props = defineProps<{ cover: NonNullable<Cover> }>()

const wayOut = computed(() => {
  if (props.cover.kind === 'blank') return { label: 'Show the screen', keys: ['B'] }
  if (props.cover.kind === 'teams') return { label: 'On with the game', keys: [] }
  return { label: room.match?.revision ? 'Back to the game' : 'Start playing', keys: ['?'] }
})

const pages = computed(() => SCREEN_PARTS[room.match?.game ?? '']?.rulings.length ?? 0)

function turnTo(page: number): void {
  if (page < 0) playDemonstration()
  else coverTable({ kind: 'rulings', page })
}

function uncover(): void {
  coverTable(null)
}

useKeys({ keys: () => ['Esc', ...wayOut.value.keys], press: uncover })
</script>

<template>
  <DemonstrationControls
    v-if="cover.kind === 'demonstration'"
    :cover="cover"
    :way-out="wayOut.label"
  />
  <PanelBody v-else>
    <template v-if="cover.kind === 'rulings'">
      <h2 class="prompt">Our rulings are on show</h2>
      <KeyButton
        hotkey="N"
        repeats
        :disabled="cover.page + 1 >= pages"
        @press="turnTo(cover.page + 1)"
      >
        Next page
      </KeyButton>
      <KeyButton hotkey="P" :repeats="cover.page > 0" @press="turnTo(cover.page - 1)">
        {{ cover.page === 0 ? 'Play the example again' : 'Previous page' }}
      </KeyButton>
    </template>
    <TeamsControls v-else-if="cover.kind === 'teams'" />
    <h2 v-else class="prompt">This table’s screen is blank</h2>
    <p class="hint">Play waits until the cards are back.</p>
    <template #next>
      <NextButton @step="uncover">{{ wayOut.label }}</NextButton>
    </template>
  </PanelBody>
</template>
