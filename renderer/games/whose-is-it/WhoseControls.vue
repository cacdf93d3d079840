<script setup lang="ts">
import { computed } from 'vue'
import MatchLog from '@renderer/table/panel/MatchLog.vue'
import NextButton from '@renderer/table/panel/NextButton.vue'
import PanelBody from '@renderer/table/panel/PanelBody.vue'
import { useShell } from '@renderer/table/panel/shell'
import { useAfterBigScreen } from '@renderer/table/preview'
import { useTable } from '@renderer/table/table'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { cardName } from '../people/match'
import { useReveal } from '../people/reveal'
import AnswerEntry from './AnswerEntry.vue'
import LateGuest from './LateGuest.vue'
import { play, type WhoseMatch } from './match'
import { votesLanding } from './reveal'
import WhoIsWho from './WhoIsWho.vue'
import { progressOf, verdictOf, whoKnew } from './wording'

const props = defineProps<{ match: WhoseMatch }>()
const table = useTable()
const { AfterMatch } = useShell()
const { stage } = useReveal(() => props.match, votesLanding)
/** It ends a moment late, so that the key which skips the votes does not skip the story too. */
const isCounting = useAfterBigScreen(
  () => stage.value !== null,
  (counting) => !counting,
)

const view = computed(() => props.match.view)
const phase = computed(() => view.value.phase)
const isLast = computed(() => view.value.played >= view.value.length)
const everybodyHas = computed(() => view.value.answered.length === props.match.names.length)

const ask = (): Promise<boolean> => play({ type: 'ask', question: null })
</script>

<template>
  <PanelBody>
    <template v-if="phase.kind === 'ready'">
      <WhoIsWho :match="match" />
      <LateGuest :match="match" />
    </template>
    <AnswerEntry
      v-else-if="phase.kind === 'asking'"
      :key="view.played"
      :match="match"
      :suspects="phase.suspects"
    />
    <template v-else>
      <h2 v-if="phase.kind === 'over'" class="prompt">{{ verdictOf(phase, match.names) }}</h2>
      <template v-else-if="phase.kind === 'scores'">
        <h2 class="prompt">The room sees the top five</h2>
        <LateGuest :match="match" />
      </template>
      <h2 v-else-if="isCounting" class="prompt">The votes are coming in…</h2>
      <template v-else>
        <h2 class="prompt">Ask {{ cardName(phase.owner) }} for the story</h2>
        <p class="hint">{{ whoKnew(phase) }}.</p>
      </template>
      <MatchLog />
    </template>

    <template #next>
      <template v-if="phase.kind === 'asking'">
        <div class="pairs">
          <KeyButton hotkey="K" @press="play({ type: 'skip' })">Skip this fact</KeyButton>
          <KeyButton
            hotkey="P"
            :disabled="phase.timeUp"
            :aria-pressed="match.timer.frozen"
            @press="table.freeze(!match.timer.frozen)"
          >
            {{ match.timer.frozen ? 'Run timer' : 'Pause' }}
          </KeyButton>
        </div>
        <NextButton v-if="!phase.fact" detail="Its card was deleted" @step="play({ type: 'skip' })">
          Skip this fact
        </NextButton>
        <NextButton
          v-else
          :quiet="!phase.timeUp && !everybodyHas"
          :detail="`${view.answered.length} of ${match.names.length} have answered`"
          @step="play({ type: 'reveal' })"
        >
          Reveal
        </NextButton>
      </template>
      <AfterMatch
        v-else-if="phase.kind === 'over'"
        :game="match.game"
        :players="match.names"
        :options="view.again"
      />
      <p v-else-if="isCounting && phase.kind === 'revealed'" class="hint">
        Any key shows whose it is.
      </p>
      <NextButton v-else-if="isLast" @step="play({ type: 'end-match' })">Final scores</NextButton>
      <NextButton v-else-if="phase.kind === 'ready'" @step="ask">First fact</NextButton>
      <NextButton v-else-if="phase.kind === 'scores'" :detail="progressOf(view)" @step="ask">
        Next fact
      </NextButton>
      <NextButton v-else @step="play({ type: 'show-scores' })">Top five</NextButton>
    </template>
  </PanelBody>
</template>
