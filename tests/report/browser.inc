<?php

namespace Vld\Tests;

/** What the tests do with a report in any browser. */
abstract class Browser
{
    /** The page hears of a followed link only in a later task, which a frame can overtake. */
    protected const WATCH_LINKS = 'addEventListener("click", (event) => {
        const link = event.target.closest("a[href]");
        if (link && !event.defaultPrevented && link.href !== location.href) {
            window.linkFollowed = new Promise((done) => addEventListener("hashchange", done));
        }
    })';

    /** Loads a report afresh, even if only the fragment differs. */
    abstract public function open($path, $fragment = '');

    abstract public function js($expression);

    abstract public function drag($selector, $right, $down);

    /** @param string ...$keys characters, or names such as Enter */
    abstract public function press(...$keys);

    abstract public function close();

    /** The path of the first of these programs that is installed, or null. */
    public static function find(...$names)
    {
        foreach (explode(PATH_SEPARATOR, getenv('PATH')) as $folder) {
            foreach ($names as $name) {
                if (is_executable("$folder/$name")) {
                    return "$folder/$name";
                }
            }
        }
        return null;
    }

    /** Follows a link within the page. */
    public function go($fragment)
    {
        $this->afterHashChange('location.hash = ' . json_encode($fragment));
    }

    public function back()
    {
        $this->afterHashChange('history.back()');
    }

    /** A property of every element that matches. */
    public function all($selector, $property = 'textContent')
    {
        $selector = json_encode($selector);
        return $this->js("[...document.querySelectorAll($selector)].map((node) => node.$property)");
    }

    public function text($selector)
    {
        return implode(' | ', $this->all($selector));
    }

    /** Whether each element that matches is displayed, and lies wholly inside the window and what it scrolls in. */
    public function inView($selector)
    {
        $verdicts = $this->js('[...document.querySelectorAll(' . json_encode($selector) . ')].map((node) => {
            const box = node.getBoundingClientRect();
            const view = (node.parentNode.closest(".rows, #graph") ?? document.body).getBoundingClientRect();
            return box.width > 0 && box.left >= view.left - 1 && box.right <= view.right + 1
                && box.top >= view.top - 1 && box.bottom <= view.bottom + 1;
        })');
        return $verdicts !== [] && !in_array(false, $verdicts, true);
    }

    public function click($selector)
    {
        $this->drag($selector, 0, 0);
    }

    public function type($text)
    {
        $this->press(...str_split($text));
    }

    /** Waits until the page has unpacked and drawn what it was asked for. */
    public function settle()
    {
        $this->js('(async () => {
            const start = performance.now();
            await window.linkFollowed;
            do await new Promise(requestAnimationFrame);
            while (document.querySelector("[aria-busy=true]") && performance.now() - start < 20000);
        })()');
    }

    protected static function url($path)
    {
        return 'file://' . strtr(rawurlencode(realpath($path)), ['%2F' => '/']);
    }

    private function afterHashChange($action)
    {
        $this->js("new Promise((done) => { addEventListener('hashchange', () => done()); $action; })");
        $this->settle();
    }

    /** A point where a user could really hit the element. */
    protected function pointIn($selector)
    {
        return $this->js('((node) => {
            node.scrollIntoView({ block: "nearest", inline: "nearest" });
            const [box] = node.getClientRects();
            const point = [box.left + Math.min(box.width / 2, 90), box.top + Math.min(box.height / 2, 90)];
            if (!node.contains(document.elementFromPoint(...point))) throw new Error("it is hidden or covered");
            return point;
        })(document.querySelector(' . json_encode($selector) . '))');
    }
}
