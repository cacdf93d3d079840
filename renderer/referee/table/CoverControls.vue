<script setup lang="ts">
import { computed } from 'vue'
import type { Cover } from '@shared/protocol/screens'
import NextStep from '@renderer/features/agenda/NextStep.vue'
import TeamsControls from '@renderer/features/groups/TeamsControls.vue'
import JoiningControls from '@renderer/features/phones/JoiningControls.vue'
import SummaryChoices from '@renderer/features/screens/SummaryChoices.vue'
import SceneChoices from '@renderer/features/tournament/scenes/SceneChoices.vue'
import { SCREEN_PARTS } from '@renderer/games/screens'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { useKeys } from '@renderer/ui/keys'
import { send } from '@renderer/link/commands'
import NextButton from '@renderer/table/panel/NextButton.vue'
import PanelBody from '@renderer/table/panel/PanelBody.vue'

const WAYS_OUT = {
  blank: { label: 'Show the screen', keys: ['B'] },
  rules: { label: 'Close the rules', keys: ['?'] },
  joining: { label: 'Go back', keys: [] },
  teams: { label: 'On with the game', keys: [] },
  order: { label: 'Go back', keys: [] },
  summary: { label: 'Go back', keys: [] },
  tournament: { label: 'Go back', keys: [] },
}

const room = useRoom()
const props = defineProps<{ cover: NonNullable<Cover> }>()

const pages = computed(() =>
  props.cover.kind === 'rules' ? 1 + (SCREEN_PARTS[props.cover.game]?.rulings.length ?? 0) : 1,
)

function uncover(): void {
  void send('screen.cover', { cover: null })
}

useKeys({ keys: () => ['Esc', ...WAYS_OUT[props.cover.kind].keys], press: uncover })
</script>

<template>
  <PanelBody>
    <template v-if="cover.kind === 'rules'">
      <h2 class="prompt">The rules are on the big screen</h2>
      <KeyButton
        hotkey="N"
        repeats
        :disabled="cover.page + 1 >= pages"
        @press="send('screen.cover', { cover: { ...cover, page: cover.page + 1 } })"
      >
        {{ cover.page === 0 ? 'Our rulings and house rules' : 'Next page' }}
      </KeyButton>
      <KeyButton
        hotkey="P"
        repeats
        :disabled="cover.page === 0"
        @press="send('screen.cover', { cover: { ...cover, page: cover.page - 1 } })"
      >
        Previous page
      </KeyButton>
    </template>
    <template v-else-if="'scene' in cover">
      <h2 class="prompt">On the big screen</h2>
      <SceneChoices v-if="cover.kind === 'tournament'" keyed />
      <SummaryChoices v-else keyed />
    </template>
    <JoiningControls v-else-if="cover.kind === 'joining'" />
    <TeamsControls v-else-if="cover.kind === 'teams'" />
    <NextStep v-else-if="cover.kind === 'order'" />
    <h2 v-else class="prompt">The big screen is blank</h2>
    <p v-if="room.match" class="hint">Play waits until the table is back on it.</p>
    <template #next>
      <NextButton :quiet="cover.kind === 'order'" @step="uncover">{{
        WAYS_OUT[cover.kind].label
      }}</NextButton>
    </template>
  </PanelBody>
</template>
