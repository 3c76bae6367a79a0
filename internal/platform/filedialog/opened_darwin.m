#import <Cocoa/Cocoa.h>
#import <objc/runtime.h>

#include "_cgo_export.h"

// GLFW owns the application's delegate, and gives it no method for opened files (GLFW issue 1024).
void listenForOpenedFiles(uintptr_t listener) {
	@autoreleasepool {
		// Or Cocoa would hand over the command line too. It wants a string here.
		[[NSUserDefaults standardUserDefaults] registerDefaults:@{@"NSTreatUnknownArgumentsAsOpen": @"NO"}];
	}
	IMP method = imp_implementationWithBlock(^(id delegate, NSApplication *app, NSArray *urls) {
		filesOpened(listener, (char *)[[[urls valueForKey:@"path"] componentsJoinedByString:@"\n"] UTF8String]);
	});
	class_addMethod(objc_getClass("GLFWApplicationDelegate"), @selector(application:openURLs:), method, "v@:@@");
}
