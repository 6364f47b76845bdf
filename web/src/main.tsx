/** The page: its header, the view on show, and the links that lead to it. */
import { render } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { linkBeforeReload, showLink } from "./address";
import { book } from "./book/screen";
import { Switch } from "./controls";
import { type Call, useTask } from "./core";
import { browserLanguage, portugueseVariety, t } from "./language";
import { linkTo, readLink } from "./links";
import { maze } from "./maze/screen";
import { MyWork, StorageWarning } from "./my-work";
import { Alert, Progress } from "./notices";
import { goTo, MY_WORK, screenOnShow, viewOf } from "./place";
import { rastros } from "./rastros/screen";
import { useRedraw } from "./redraw";
import { Refusal } from "./refusal";
import { isWorkAtRisk } from "./storage/database";
import { documentOf, loadDocuments, openLinked, workOf } from "./storage/documents";
import { migrate } from "./storage/migrate";
import { prefer, preferences } from "./storage/preferences";
import { wordsearch } from "./wordsearch/screen";
import { kindsOf, type Screen } from "./work";

const SCREENS = [wordsearch, maze, rastros, book];

/** Goes where the link `text` leads. Its work opens as a new document, unless it `isOwn`: this tab's, before a reload. */
async function follow(text: string, isOwn: boolean, call: Call): Promise<void> {
  if (text === "") return;
  const screen = SCREENS.find(({ name }) => name === text.split("?")[0]);
  if (text === MY_WORK || text === screen?.name) {
    goTo(text);
    return;
  }
  if (!screen) throw new Refusal({ kind: "link-screen" });
  const { view, brought } = readLink(screen, text);
  if (!isOwn) {
    await view.kind.check?.(brought.get(view.kind) ?? view.kind.defaults, call);
    for (const [kind, work] of brought) openLinked(kind, work, view.isPrinted === true);
  }
  goTo(screen.name, view.name);
}

/** Opens the links that reach the address bar, and keeps there the link to what `screen` shows. */
function useLinks(screen: Screen | undefined) {
  const task = useTask();
  const [isOpen, setOpen] = useState(false);
  const open = (text: string, isOwn: boolean) => {
    task.run((call) => follow(text, isOwn, call).finally(() => setOpen(true)));
  };
  useLayoutEffect(() => {
    const own = linkBeforeReload();
    open(own ?? location.hash.slice(1), own !== undefined);
    // The address may have been written again by the time that this event arrives.
    window.onhashchange = ({ newURL }) => open(new URL(newURL).hash.slice(1), false);
  }, []);

  const view = isOpen && screen && viewOf(screen);
  const link = view ? linkTo(screen, view, workOf(view.kind)) : MY_WORK;
  useLayoutEffect(() => {
    if (isOpen && !task.busy) showLink(link);
  }, [link, isOpen, task.busy]);

  const cancel = () => {
    task.cancel();
    setOpen(true);
  };
  return { ...task, cancel, isOpen };
}

/** The screens, and the settings of the page itself. `leave` is called before another screen is shown. */
function Header({ leave }: { leave: () => void }) {
  const { theme } = preferences();
  const isDark = theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  const otherLanguage = t("pt", "en");
  const tab = (name: string, title: string) => (
    <button
      key={name}
      aria-current={name === screenOnShow() && "page"}
      onClick={() => {
        leave();
        goTo(name);
      }}
    >
      {title}
    </button>
  );
  return (
    <header>
      <nav aria-label={t("Puzzles", "Passatempos")}>{SCREENS.map(({ name, title }) => tab(name, title()))}</nav>
      <div class="preferences">
        {tab(MY_WORK, t("My work", "Meus trabalhos"))}
        <button lang={otherLanguage} onClick={() => prefer({ language: otherLanguage })}>
          {t("Português", "English")}
        </button>
        <button onClick={() => prefer({ theme: isDark ? "light" : "dark" })}>
          {isDark ? t("Light", "Claro") : t("Dark", "Escuro")}
        </button>
      </div>
    </header>
  );
}

/** The view that `screen` is in, under the switch between its views. */
function Views({ screen }: { screen: Screen }) {
  const view = viewOf(screen);
  return (
    <div class="screen">
      {screen.views.length > 1 && (
        <Switch
          label={t("What to do", "O que fazer")}
          value={view.name}
          set={(name) => goTo(screen.name, name)}
          options={screen.views.map(({ name, title }) => [name, title()])}
        />
      )}
      <view.Body key={view.name} />
    </div>
  );
}

/** The whole page. */
function Page() {
  useRedraw();
  const { language, theme } = preferences();
  const root = document.documentElement;
  root.lang = (language || browserLanguage()) === "pt" ? portugueseVariety() : "en";
  root.dataset.theme = theme;

  const screen = SCREENS.find(({ name }) => name === screenOnShow());
  const links = useLinks(screen);
  const title = screen?.title() ?? t("My work", "Meus trabalhos");
  const name = links.isOpen && screen && documentOf(viewOf(screen).kind).name;
  document.title = `${name || title} · ${t("Puzzles", "Passatempos")}`;
  return (
    <>
      <Header leave={links.cancel} />
      <main>
        <h1 class="unseen">{title}</h1>
        <StorageWarning />
        <Alert
          error={links.error}
          lead={t("That link cannot be opened.", "Não foi possível abrir esse link.")}
          dismiss={links.cancel}
        />
        <Progress job={links} doing={t("Opening the link", "Abrindo o link")} />
        {links.isOpen && (screen ? <Views key={screen.name} screen={screen} /> : <MyWork screens={SCREENS} />)}
      </main>
    </>
  );
}

/** Reads the stored work, and then shows the page. */
async function start(): Promise<void> {
  await loadDocuments(kindsOf(...SCREENS));
  await migrate(SCREENS);
  addEventListener("beforeunload", (event) => {
    if (isWorkAtRisk()) event.preventDefault();
  });
  render(<Page />, document.getElementById("page") ?? document.body);
}

void start();
