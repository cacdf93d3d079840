<script setup lang="ts">
import { computed } from 'vue'
import { isGameId } from '@shared/games/registry'
import type { HeatView, TournamentView } from '@shared/protocol/tournaments'
import { takesResult } from '@shared/tournament/progress'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { numberKey } from '@renderer/ui/keys'
import { send } from '@renderer/link/commands'
import { useNavigation } from '@renderer/table/navigation'
import { correct, makeVoid } from './heat-results'
import { noteOn } from './heat-wording'
import HeatSeats from './HeatSeats.vue'
import { useRunning } from './running'

const props = defineProps<{ view: TournamentView; heat: HeatView }>()
const navigation = useNavigation()
const running = useRunning()

const note = computed(() => noteOn(props.view, props.heat))
const canDeal = computed(() => isGameId(props.view.setup.game))
/** Any other screen is another computer's, whose results come here on the pad. */
const atScreen = computed(() => props.heat.table === 1 && props.view.capacity.screens > 0)
const where = computed(() => running.whereByHeat.get(props.heat.id)?.text)

function deal(): void {
  running.closeDialog()
  void send('heat.deal', { tournamentId: props.view.id, heat: props.heat.id })
}
</script>

<template>
  <article class="box stack" :class="heat.status" :aria-label="heat.title">
    <header class="row">
      <h4>{{ where || heat.title }}</h4>
      <p class="hint grow">
        {{ where && heat.title }}
        <span v-if="takesResult(heat) && heat.goOn > 1" class="rule">· {{ heat.goOn }} go on</span>
      </p>
    </header>
    <HeatSeats :view="view" :heat="heat" class="grow" />
    <p v-if="note" class="hint note">{{ note }}</p>
    <div v-if="takesResult(heat)" class="row actions">
      <KeyButton
        v-if="heat.status === 'playing' && heat.resultId"
        primary
        @press="navigation.resume(heat.resultId)"
      >
        Resume
      </KeyButton>
      <KeyButton
        v-else-if="canDeal"
        :hotkey="atScreen ? 'D' : undefined"
        :primary="atScreen"
        @press="deal"
        >Deal</KeyButton
      >
      <KeyButton
        :hotkey="heat.table === null ? undefined : numberKey(heat.table)"
        :primary="heat.table !== null && heat.status === 'ready' && !atScreen"
        @press="running.dialog = { kind: 'pad', heat }"
      >
        Enter result
      </KeyButton>
    </div>
    <div v-else-if="heat.resultId" class="row actions">
      <KeyButton
        v-if="heat.tie || heat.tieBroken"
        :primary="!heat.tieBroken"
        @press="running.dialog = { kind: 'tie', heatId: heat.id }"
      >
        {{ heat.tie ? 'Break the tie' : 'Change the tie-break' }}
      </KeyButton>
      <KeyButton @press="correct(heat)">Correct</KeyButton>
      <KeyButton @press="makeVoid(heat)">Void</KeyButton>
    </div>
  </article>
</template>

<style scoped>
.box {
  gap: 0.35rem;
  padding: 0.55rem 0.6rem 0.6rem;
}

.tied {
  box-shadow: inset 0 0 0 2px var(--accent);
}

header {
  align-items: baseline;
}

h4 {
  font-size: 1.1rem;
}

header p {
  text-align: end;
  text-wrap: balance;
}

.rule {
  white-space: nowrap;
}

.note {
  color: var(--accent);
}

.actions {
  flex-wrap: wrap;
  gap: 0.3rem;
}

.actions > button {
  flex: 1 0 auto;
  font-size: 0.9rem;
}

.done .actions > button {
  min-height: 1.8rem;
}
</style>
