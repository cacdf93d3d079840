<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue'
import { computed, ref } from 'vue'
import { counted } from '@shared/base/text'
import { whatCanWePlay, type Choice } from '@shared/library/choosing'
import { MOST_PLAYERS } from '@shared/score-sheets/limits'
import { rangeText } from '@shared/library/wording'
import { vFocus } from '@renderer/ui/focus'
import IconButton from '@renderer/ui/IconButton.vue'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import GameList from './GameList.vue'
import { useShelf, useSittings, useUsualLengths } from './shelf'
import { someOf } from './wording'

const USUAL_GROUP = 4
const TIMES = [15, 30, 45, 60, 90, 120]
const MOST_NAMED = 8

const props = defineProps<{ group?: number }>()
/** `game` is a title, or the id of one of ours. */
const emit = defineEmits<{ pick: [game: string]; close: [] }>()
const { games } = useShelf()
const lengths = useUsualLengths()
const sittings = useSittings()

const size = ref<number | ''>(props.group || USUAL_GROUP)
const minutes = ref<number | ''>('')

const players = computed(() => Math.min(MOST_PLAYERS, Math.max(1, Math.round(Number(size.value)))))
const choices = computed(() => {
  if (!games.value || !lengths.value) return null
  const shelf = { games: games.value, lengths: lengths.value, sittings: sittings.value }
  return whatCanWePlay(shelf, { players: players.value, minutes: minutes.value || null })
})
const fromShelf = computed(() => choices.value?.fitting.filter(({ free }) => free !== null) ?? [])
const dealt = computed(() => choices.value?.fitting.filter(({ free }) => free === null) ?? [])
const outTitles = computed(() => choices.value?.out.map(({ title }) => title) ?? [])

function detailOf({ players, minutes, timed }: Choice): string {
  const length = minutes === null ? 'length unknown' : `${minutes} min${timed > 0 ? ' here' : ''}`
  return `${players ? rangeText(players) : 'Players unknown'} · ${length}`
}
</script>

<template>
  <ModalDialog title="What can we play?" wide @close="emit('close')">
    <div class="asked row">
      <div class="row">
        <label for="group-size">Players</label>
        <IconButton
          :icon="Minus"
          label="Fewer players"
          data-repeats
          @click="size = Math.max(1, players - 1)"
        />
        <input id="group-size" v-model="size" v-focus type="number" min="1" :max="MOST_PLAYERS" />
        <IconButton :icon="Plus" label="More players" data-repeats @click="size = players + 1" />
      </div>
      <div class="row">
        <label for="group-time">Minutes</label>
        <input id="group-time" v-model="minutes" type="number" min="1" placeholder="Any" />
        <KeyButton
          v-for="time in TIMES"
          :key="time"
          :aria-label="`${time} minutes`"
          :aria-pressed="minutes === time"
          @press="minutes = minutes === time ? '' : time"
        >
          {{ time }}
        </KeyButton>
      </div>
    </div>
    <div v-if="choices" class="choices stack">
      <GameList
        title="From the shelf"
        :games="fromShelf"
        :detail-of="detailOf"
        @open="emit('pick', $event.game)"
      >
        <template v-if="fromShelf.length === 0" #note>
          <template v-if="games?.some(({ copies }) => copies > 0)">
            Nothing that is free is known to suit {{ counted(players, 'player')
            }}{{ minutes ? ` in ${counted(minutes, 'minute')}` : '' }}.
          </template>
          <template v-else>The shelf is empty. The owner fills it under Library.</template>
        </template>
      </GameList>
      <p v-if="outTitles.length > 0" class="hint">
        Out at a table: {{ someOf(outTitles, MOST_NAMED) }}.
      </p>
      <GameList
        v-if="dealt.length > 0"
        title="Dealt by Close Call"
        :games="dealt"
        :detail-of="detailOf"
        @open="emit('pick', $event.game)"
      />
      <GameList
        v-if="choices.unsure.length > 0"
        title="May fit"
        :games="choices.unsure"
        :detail-of="detailOf"
        @open="emit('pick', $event.game)"
      />
    </div>
  </ModalDialog>
</template>

<style scoped>
.asked {
  flex-wrap: wrap;
  column-gap: 1.5rem;
}

.asked > .row {
  flex-wrap: wrap;
}

.choices {
  gap: 0.7rem;
}

/* The dialog is their box. */
.choices > .box.tight {
  padding: 0;
}
</style>
