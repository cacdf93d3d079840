<script setup lang="ts">
import { useTemplateRef } from 'vue'
import type { TournamentView } from '@shared/protocol/tournaments'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { isolated } from '@renderer/ui/wording'
import { useNotices } from '@renderer/link/notices'
import { putAway } from '../opening'
import TournamentDate from '../TournamentDate.vue'
import { provideCheckIn } from './check-in'
import EntrantField from './EntrantField.vue'
import EntrantList from './EntrantList.vue'
import FirstRound from './FirstRound.vue'
import FormatChoice from './FormatChoice.vue'
import GameAndRoom from './GameAndRoom.vue'
import HowItIsWon from './HowItIsWon.vue'
import PlanPreview from './PlanPreview.vue'
import { usualName } from './proposal'

const props = defineProps<{ view: TournamentView }>()
const notices = useNotices()
const checkIn = provideCheckIn(() => props.view)
const field = useTemplateRef('field')
const nameField = useTemplateRef('nameField')

function start(): void {
  const unfinished = field.value?.unfinished
  if (unfinished) {
    notices.show(`${isolated(unfinished)} has not been entered. Enter them, or clear the name.`)
    field.value?.focus()
  } else if (checkIn.obstacle) {
    notices.show(checkIn.obstacle)
  } else {
    notices.clear()
    void checkIn.start()
  }
}
</script>

<template>
  <div class="columns">
    <EntrantList @skip="nameField?.focus()"><EntrantField ref="field" focused /></EntrantList>
    <div class="stack column">
      <div class="row">
        <input
          ref="nameField"
          v-model="checkIn.answers.name"
          class="grow name"
          aria-label="Tournament’s name"
          :placeholder="usualName(checkIn.answers.game)"
          autocomplete="off"
          dir="auto"
        />
      </div>
      <div class="row">
        <TournamentDate class="grow" :view="view" />
        <KeyButton title="It is kept, and can be opened again" @press="putAway(view.id)">
          Save for later
        </KeyButton>
      </div>
      <GameAndRoom />
      <FormatChoice />
    </div>
    <div class="stack column">
      <KeyButton
        hotkey="Ctrl Enter"
        large
        :primary="!checkIn.obstacle"
        :detail="checkIn.obstacle ?? undefined"
        @press="start"
      >
        Start
      </KeyButton>
      <HowItIsWon />
      <div
        v-if="checkIn.enough"
        class="box stack scrolling"
        tabindex="0"
        role="region"
        aria-label="Preview"
      >
        <PlanPreview />
        <FirstRound />
      </div>
      <p v-else class="box hint">The rounds and their length will show here as people enter.</p>
    </div>
  </div>
</template>

<style scoped>
/* Each column scrolls by itself, so Start stays in sight however many have entered. */
.columns {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, 1.4fr) minmax(0, 1.05fr);
  grid-template-rows: max(26rem, 100vh - 5.7rem);
  gap: 0.6rem;
}

.columns :deep(.box:not(.modal)) {
  padding: 0.6rem 0.8rem;
}

.column,
.scrolling {
  min-height: 0;
}

.scrolling {
  overflow-y: auto;
}

.name {
  font-weight: 700;
}

@media (max-width: 800px) {
  .columns {
    grid-template-columns: minmax(0, 1fr);
    grid-template-rows: 26rem;
  }
}
</style>
