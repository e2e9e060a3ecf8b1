import type { ComponentChildren, JSX } from "preact";

export function HomeLink(): JSX.Element {
  return (
    <a class="brand" href="#/" aria-label="Flotilla's home page">
      <img src="./icon.svg" alt="" width="24" height="24" />
      <span>Flotilla</span>
    </a>
  );
}

/** A screen that scrolls. */
export function Page({
  title,
  children,
}: {
  readonly title: string;
  readonly children?: ComponentChildren;
}): JSX.Element {
  return (
    <div class="page">
      <HomeLink />
      <h1 tabIndex={-1}>{title}</h1>
      {children}
    </div>
  );
}

export function Warning({ text }: { readonly text: string | undefined }): JSX.Element | null {
  return text ? (
    <p class="warning" role="alert">
      {text}
    </p>
  ) : null;
}

interface ButtonProps {
  readonly primary?: boolean;
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  /** The name for screen readers, if the button's content doesn't say what it does. */
  readonly label?: string;
  /** The keyboard shortcut to advertise. The caller must bind the key. */
  readonly shortcut?: string;
  /** Whether two quick taps are meant to act twice. */
  readonly repeats?: boolean;
  onClick(): unknown;
  readonly children: ComponentChildren;
}

export function Button({ primary, pressed, label, shortcut, repeats, ...rest }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={primary ? "primary" : undefined}
      data-repeats={repeats}
      aria-pressed={pressed}
      aria-label={label}
      aria-keyshortcuts={shortcut}
      title={shortcut && `Key: ${shortcut}`}
      {...rest}
    />
  );
}

export function Trouble({
  problem,
  children,
}: {
  readonly problem: string;
  readonly children?: ComponentChildren;
}): JSX.Element {
  return (
    <Page title="This can't be opened">
      <Warning text={problem} />
      <div class="actions">
        <Button primary onClick={() => location.reload()}>
          Try again
        </Button>
        {children}
        <a class="button" href="#/">
          New game
        </a>
      </div>
    </Page>
  );
}
