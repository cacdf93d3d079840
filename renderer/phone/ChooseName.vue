<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { MAX_TEXT_LENGTH, nameKey } from '@shared/base/text'
import { usePhone } from '@renderer/link/phone/phone'
import PhoneTask from '@renderer/table/phone/PhoneTask.vue'
import NameButtons from './NameButtons.vue'

/** A tap only chooses: a thumb that scrolls would otherwise take somebody's seat. */
const props = defineProps<{ tonight: string[] }>()

const PAUSE_MS = 150

const phone = usePhone()
const typed = ref('')
const picked = ref<string | null>(null)
const found = ref<string[]>([])
/** Whom else the typed name could mean, while the guest is being asked. */
const alike = ref<string[]>([])
/** Whether it would mean one of them, so that somebody else cannot join under it. */
const taken = ref(false)
const name = computed(() => picked.value ?? typed.value.trim())
const offered = computed(() =>
  [...new Set([...props.tonight, ...found.value])].filter((each) =>
    nameKey(each).includes(nameKey(typed.value)),
  ),
)

watch([typed, () => phone.status], ([text], _, onCleanup) => {
  if (!text.trim()) found.value = []
  const search = async (): Promise<void> => {
    const reply = await phone.request('search', { text }).catch(() => null)
    if (reply && text === typed.value) found.value = reply.names
  }
  const timer = setTimeout(() => void search(), PAUSE_MS)
  onCleanup(() => clearTimeout(timer))
})

async function submit(): Promise<void> {
  const asked = name.value
  const ask = async (): Promise<void> => {
    const reply = await phone.request('alike', { name: asked })
    alike.value = reply.names
    taken.value = reply.taken
  }
  if (picked.value === null && (!(await phone.act(ask)) || alike.value.length > 0)) return
  await phone.join(asked)
}

function back(): void {
  alike.value = []
  picked.value = null
}

// Not `v-model`, which hears nothing from an Android keyboard until the word is finished.
function type({ target }: Event): void {
  typed.value = (target as HTMLInputElement).value
  picked.value = null
}
</script>

<template>
  <form @submit.prevent="submit">
    <PhoneTask
      v-if="alike.length > 0"
      title="Is one of these you?"
      hint="Tap your name, and then Join."
    >
      <NameButtons :names="alike" :chosen="picked" @choose="picked = $event" />
      <p v-if="taken" class="hint">If not, go back and add your surname or an initial.</p>
      <button
        v-else
        type="button"
        :aria-pressed="picked === typed.trim()"
        @click="picked = typed.trim()"
      >
        No, I am <bdi>{{ typed.trim() }}</bdi>
      </button>
      <template #actions>
        <div class="pair">
          <button type="button" @click="back">Back</button>
          <button class="primary" :disabled="picked === null || phone.busy">Join</button>
        </div>
      </template>
    </PhoneTask>
    <PhoneTask
      v-else
      title="Who are you?"
      :hint="tonight.length ? 'Tap your name, or type it.' : undefined"
    >
      <label class="stack">
        Your name
        <input
          :value="picked ?? typed"
          dir="auto"
          autocomplete="off"
          autocapitalize="words"
          enterkeyhint="go"
          spellcheck="false"
          :maxlength="MAX_TEXT_LENGTH"
          @input="type"
        />
      </label>
      <NameButtons :names="offered" :chosen="name" @choose="picked = $event" />
      <template #actions>
        <button class="primary" :disabled="!name || phone.busy">Join</button>
      </template>
    </PhoneTask>
  </form>
</template>

<style scoped>
form {
  height: 100%;
}
</style>
