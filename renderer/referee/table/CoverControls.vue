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

const WAYS_OUT = {
  blank: { label: 'Show the screen', keys: ['B'] },
  rules: { label: 'Close the rules', keys: ['?'] },
  teams: { label: 'On with the game', keys: [] },
}

const room = useRoom()
const props = defineProps<{ cover: NonNullable<Cover> }>()

const pages = computed(() =>
  props.cover.kind === 'rules'
    ? 1 + (SCREEN_PARTS[room.match?.game ?? '']?.rulings.length ?? 0)
    : 1,
)

function uncover(): void {
  coverTable(null)
}

useKeys({ keys: () => ['Esc', ...WAYS_OUT[props.cover.kind].keys], press: uncover })
</script>

<template>
  <PanelBody>
    <template v-if="cover.kind === 'rules'">
      <h2 class="prompt">The rules are on show</h2>
      <KeyButton
        hotkey="N"
        repeats
        :disabled="cover.page + 1 >= pages"
        @press="coverTable({ ...cover, page: cover.page + 1 })"
      >
        {{ cover.page === 0 ? 'Our rulings and house rules' : 'Next page' }}
      </KeyButton>
      <KeyButton
        hotkey="P"
        repeats
        :disabled="cover.page === 0"
        @press="coverTable({ ...cover, page: cover.page - 1 })"
      >
        Previous page
      </KeyButton>
    </template>
    <TeamsControls v-else-if="cover.kind === 'teams'" />
    <h2 v-else class="prompt">This table’s screen is blank</h2>
    <p class="hint">Play waits until the cards are back.</p>
    <template #next>
      <NextButton @step="uncover">{{ WAYS_OUT[cover.kind].label }}</NextButton>
    </template>
  </PanelBody>
</template>
